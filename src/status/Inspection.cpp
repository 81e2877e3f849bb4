#include "status/Inspection.h"

#include "formats/KeptPotFile.h"
#include "storage/Content.h"
#include "storage/FileTask.h"
#include "storage/GroupStore.h"
#include "storage/Pin.h"
#include "storage/SettingsStore.h"

namespace pottery
{

Status statusOf(const DataFolder& folder)
{
    using Code = Problem::Code;
    Status status;
    status.measure(folder);
    const auto examine = [&](Code code, const QString& file, const std::function<void()>& read) {
        try {
            if (QFile::exists(file))
                read();
        } catch (const FileError& error) {
            status.add(code, error.message());
        }
    };
    const QVariantMap settings = SettingsStore::valuesInUse(folder);
    examine(Code::Settings, folder.settingsPath(), [&] {
        status.add(Code::Settings, SettingsStore::inspect(folder).problems + languageProblems(folder, settings));
        logoPath(folder, settings);
    });
    examine(Code::Pin, folder.pinPath(), [&] { const Pin pin(folder); });
    examine(Code::GroupFile, folder.groupsPath(), [&] { readGroups(folder); });
    status.add(Code::Content, Content(folder, settings).problems);
    for (const QString& file : FileTask().filesAt(folder.potsPath(), {"*.json"}))
        examine(Code::PotFile, file, [&] { readKeptPot(file); });
    examine(Code::Draft, folder.draftPath(), [&] { readKeptPot(folder.draftPath()); });
    return status;
}

} // namespace pottery
