#include "office/Sleep.h"

#include "formats/OpeningHours.h"
#include "storage/Clock.h"

namespace pottery
{

Sleep::Sleep(Settings& settings, GalleryShelf& gallery) : m_settings(settings), m_gallery(gallery)
{
    connect(this, &Sleep::idleChanged, this, &Sleep::review);
    connect(&settings, &Settings::changed, this, &Sleep::review);
    m_watch.callOnTimeout(this, &Sleep::review);
    m_watch.start(std::chrono::seconds(5));
}

void Sleep::noteVisit()
{
    if (m_order == true)
        m_order.reset();
    review();
    if (m_wasClosed)
        m_vigil.setRemainingTime(std::chrono::hours(2));
    review();
}

void Sleep::order(bool isToSleep)
{
    review();
    m_order = isToSleep;
    review();
}

void Sleep::review()
{
    const QVariantMap settings = m_settings.values();
    const QDateTime now = clock();
    const bool keepsHours = settings["sleep_when_closed"].toBool();
    qint64 latest = 0;
    if (keepsHours)
        m_gallery.ask([&](Gallery& gallery) { latest = gallery.index().latestClock(); });
    // One that has lost its battery is far in the past, or earlier than the kiosk has seen it.
    const bool trustsClock =
        now.toMSecsSinceEpoch() >= wallClock::earliest && wallClock::horizon(now.toMSecsSinceEpoch()) >= latest;
    const bool isClosed = keepsHours && trustsClock && !isOpenAt(now, settings);
    if (std::exchange(m_wasClosed, isClosed) != isClosed || settings["hub_address"].toString().isEmpty() ||
        !settings["hub_may_sleep"].toBool())
        m_order.reset();
    const std::pair state(m_isIdle && m_order.value_or(isClosed && m_vigil.hasExpired()), trustsClock);
    if (state != std::pair(m_isAsleep, m_trustsClock)) {
        std::tie(m_isAsleep, m_trustsClock) = state;
        emit changed();
    }
}

} // namespace pottery
