#include "cli/Command.h"
#include "formats/KeptPotFile.h"
#include "kiosk/Settings.h"
#include "storage/Content.h"
#include "storage/Errand.h"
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
    Errand errand;
    const auto examine = [&](const QStringList& files, const std::function<void(const QString&)>& read) {
        errand.tryEach(files, [&](const QString& file) {
            if (QFile::exists(file))
                read(file);
            return true;
        });
    };
    const QVariantMap settings = SettingsStore::valuesInUse(folder);
    examine({folder.settingsPath()}, [&](const QString&) {
        const SettingsReading reading = SettingsStore::inspect(folder);
        errand.problems += reading.problems + Settings::missingFrom(folder, settings);
    });
    examine({folder.pinPath()}, [&](const QString&) { const Pin pin(folder); });
    errand.problems += Content(folder, settings).problems;
    examine(errand.filesAt(folder.potsPath(), {"*.json"}) << folder.draftPath(), readKeptPot);

    if (!errand.problems.isEmpty())
        throw FileError(errand.problems.join("\npottery: "));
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
