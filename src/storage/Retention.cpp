#include "storage/Retention.h"

namespace pottery
{

void retireOldPots(Gallery& gallery, Counts& counts, int retentionDays, const QDateTime& now,
                   const std::stop_token& stop)
{
    // An earlier date comes from a clock that has lost its battery.
    const QDateTime earliest = QDate(2025, 1, 1).startOfDay();
    if (now < earliest)
        return;
    counts.markOpen(now.date());
    const auto olderThan = [&](int days, Standing standing) {
        const QDate since = days > 0 ? counts.openedSince(days, now.date()) : QDate();
        return since.isValid() ? gallery.index().unchangedSince(standing, earliest.toMSecsSinceEpoch(),
                                                                since.startOfDay().toMSecsSinceEpoch())
                               : QStringList();
    };
    for (const QString& path : olderThan(daysToUndelete, Standing::Deleted)) {
        if (!stop.stop_requested())
            gallery.erase(path);
    }
    for (const Standing standing : {Standing::Shown, Standing::Waiting, Standing::Hidden}) {
        for (const QString& path : olderThan(retentionDays, standing)) {
            if (!stop.stop_requested())
                gallery.setStanding(path, Standing::Deleted, now.toMSecsSinceEpoch());
        }
    }
}

} // namespace pottery
