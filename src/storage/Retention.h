#pragma once

#include "storage/Counts.h"
#include "storage/Gallery.h"

#include <QDateTime>

namespace pottery
{

/// How many opening days a deleted pot can still be brought back.
inline constexpr int daysToUndelete = 30;

/// Deletes the pots that have not been touched for `retentionDays`, unless that is 0, and erases those that were
/// deleted long ago. Days are those on which the kiosk ran, so a clock that leaps ahead ages nothing.
void retireOldPots(Gallery& gallery, Counts& counts, int retentionDays, const QDateTime& now,
                   const std::stop_token& stop = {});

} // namespace pottery
