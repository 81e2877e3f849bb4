#include "cli/Command.h"
#include "formats/KeptPotFile.h"
#include "models/Settings.h"
#include "storage/Content.h"
#include "storage/FileTask.h"
#include "storage/Pin.h"

#include <iostream>

namespace pottery
{
namespace
{

void check(const QCommandLineParser& line)
{
    const DataFolder folder(line.value("data-dir"));
    if (!QFileInfo(folder.path()).isDir())
        throw FileError(folder.path() + ": is not a folder");
    FileTask task;
    const auto examine = [&](const QStringList& files, const std::function<void(const QString&)>& read) {
        task.tryEach(files, [&](const QString& file) {
            if (QFile::exists(file))
                read(file);
            return true;
        });
    };
    const QVariantMap settings = SettingsStore::valuesInUse(folder);
    examine({folder.settingsPath()}, [&](const QString&) {
        const SettingsReading reading = SettingsStore::inspect(folder);
        task.problems += reading.problems + Settings::missingFrom(folder, settings);
    });
    examine({folder.pinPath()}, [&](const QString&) { const Pin pin(folder); });
    task.problems += Content(folder, settings).problems;
    examine(task.filesAt(folder.potsPath(), {"*.json"}) << folder.draftPath(), readKeptPot);

    if (!task.problems.isEmpty())
        throw FileError(task.problems.join("\npottery: "));
    std::cout << folder.path().toStdString() << ": nothing is wrong\n";
}

} // namespace

Command checkCommand()
{
    return {"check",
            "Say what is wrong in a data folder, a line for each thing. It changes nothing.",
            {},
            {dataDirOption()},
            check};
}

} // namespace pottery
