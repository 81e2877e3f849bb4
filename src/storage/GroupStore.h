#pragma once

#include "formats/GroupFile.h"
#include "storage/DataFolder.h"

namespace pottery
{

/// Whatever cannot be done throws a FileError.
Groups readGroups(const DataFolder& folder);
void writeGroups(const DataFolder& folder, const Groups& groups);

/// Ends the groups that staff have forgotten to, so that strangers' pots do not go on reaching a teacher's page. Each
/// kiosk counts from when it first knew of a group, because its clock may not agree with the others'.
Groups withForgottenEnded(Groups groups, qint64 now);
inline constexpr int longestGroupHours = 3;

} // namespace pottery
