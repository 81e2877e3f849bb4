#include "storage/Retention.h"
#include "storage/Clock.h"

namespace pottery
{

void retireOldPots(Gallery& gallery, Counts& counts, int retentionDays, const QDateTime& now,
                   const std::stop_token& stop)
{
    if (now.toMSecsSinceEpoch() < wallClock::earliest)
        return;
    counts.markOpen(now.date());
    // If there are dates in the future, either they are wrong or the clock is. The clock is believed once it has run on
    // from one day into another. Together, these two steps can only make pots younger, so they are safe either way.
    if (const qint64 last = gallery.index().noteClock(now.toMSecsSinceEpoch());
        last != 0 && QDateTime::fromMSecsSinceEpoch(last).date() < now.date()) {
        counts.forgetOpeningsAfter(now.date());
        gallery.index().forgetTheFuture(now.toMSecsSinceEpoch());
    }
    const auto olderThan = [&](int days, Visibility visibility) {
        const QDate since = days > 0 ? counts.openedSince(days, now.date()) : QDate();
        return since.isValid() ? gallery.index().unchangedSince(visibility, wallClock::earliest,
                                                                since.startOfDay().toMSecsSinceEpoch())
                               : QStringList();
    };
    for (const QString& path : olderThan(daysToUndelete, Visibility::Deleted)) {
        if (!stop.stop_requested())
            gallery.erase(path);
    }
    for (const Visibility visibility : {Visibility::Shown, Visibility::Waiting, Visibility::Hidden}) {
        for (const QString& path : olderThan(retentionDays, visibility)) {
            if (!stop.stop_requested())
                gallery.setVisibility(path, Visibility::Deleted, now.toMSecsSinceEpoch());
        }
    }
}

} // namespace pottery
