#include "storage/GroupStore.h"

#include "formats/Files.h"

namespace pottery
{

Groups readGroups(const DataFolder& folder)
{
    const QString path = folder.groupsPath();
    return QFile::exists(path) ? naming(path, [&] { return groupsFromJson(readText(path, mostGroupMegabytes)); })
                               : Groups();
}

void writeGroups(const DataFolder& folder, const Groups& groups)
{
    writeFile(folder.groupsPath(), groupsToJson(groups));
}

Groups withForgottenEnded(Groups groups, qint64 now)
{
    constexpr qint64 hour = 3'600'000;
    for (Group& group : groups) {
        group.heardAt = group.heardAt == 0 ? now : group.heardAt;
        group.hasEnded = group.hasEnded || std::abs(now - group.heardAt) >= longestGroupHours * hour;
    }
    return groups;
}

} // namespace pottery
