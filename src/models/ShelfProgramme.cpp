#include "models/ShelfProgramme.h"

#include <QRandomGenerator>

#include <numeric>

namespace pottery
{
namespace
{

/// So many of the newest pots are watched. A pot that staff approve late is among them.
constexpr int watchedPots = 40;

} // namespace

ShelfProgramme::ShelfProgramme(QObject* parent)
    : QObject(parent), m_turns(2 * qint64{QRandomGenerator::global()->bounded(1 << 20)})
{
    m_watch.callOnTimeout(this, &ShelfProgramme::review);
    m_watch.start(330);
}

bool ShelfProgramme::isOnShow(const QString& path) const
{
    const std::optional<Gallery::Entry> entry = path.isEmpty() ? std::nullopt : m_gallery->at(path);
    return entry && entry->record.visibility <= Visibility::Featured;
}

void ShelfProgramme::noteArrivals(const QList<Gallery::Entry>& newest)
{
    constexpr qint64 halfADay = 43'200'000;
    constexpr int mostWaiting = 6; // if a whole class is approved at once, the rest just take their places
    if (!m_newest)
        return;
    // An older one is only moving up, because another was hidden, or is being fetched from long ago.
    // That is judged by the makers' clocks alone, because this one may be wrong.
    const qint64 latest = newest.isEmpty() ? 0 : newest.front().record.keptAt;
    const qint64 since =
        std::max(latest - halfADay, m_newest->size() < watchedPots ? 0 : m_newest->last().record.keptAt);
    for (auto entry = newest.rbegin(); entry != newest.rend(); ++entry) {
        if (entry->record.keptAt > since && std::ranges::count(*m_newest, entry->path, &Gallery::Entry::path) == 0)
            m_arrivals.append(entry->path);
    }
    m_arrivals = m_arrivals.last(std::min<qsizetype>(mostWaiting, m_arrivals.size()));
}

void ShelfProgramme::review()
{
    if (!m_gallery)
        return;
    const auto before = std::tuple(m_places, m_presented, m_arrivals, m_total);
    const QList<Gallery::Entry> newest = m_gallery->page(GalleryShelf::Visibility::Shown, 0, watchedPots);
    noteArrivals(newest);
    m_newest = newest;
    m_total = m_gallery->count(GalleryShelf::Visibility::Shown);
    m_arrivals.removeIf([&](const QString& path) { return !isOnShow(path); });
    if (!isOnShow(m_presented))
        m_presented.clear();
    m_places.resize(std::max(1, m_size));
    for (QString& path : m_places) {
        if (isOnShow(path))
            continue;
        const auto other = std::ranges::find_if(newest, [&](const Gallery::Entry& entry) {
            return !m_places.contains(entry.path) && !m_arrivals.contains(entry.path);
        });
        path = other == newest.end() ? QString() : other->path;
    }
    if (before != std::tie(m_places, m_presented, m_arrivals, m_total))
        emit changed();
}

QString ShelfProgramme::nextOfTheRound()
{
    // Every other turn goes to one of the newest, whose makers may still be in the building.
    const qint64 among = ++m_turns % 2 == 0 ? m_total : std::min(m_total, m_size);
    if (among == 0)
        return {};
    qint64 stride = 5 * among / 8 + 1; // which comes to every pot, and mixes the years
    while (std::gcd(stride, among) != 1)
        ++stride;
    for (const qint64 further : {0, 1}) {
        const int index = static_cast<int>((m_turns / 2 * stride + further) % among);
        if (QString path = m_gallery->page(GalleryShelf::Visibility::Shown, index, 1).value(0).path;
            path != m_presented)
            return path;
    }
    return m_presented;
}

void ShelfProgramme::next()
{
    review();
    if (!m_gallery)
        return;
    m_isFresh = !m_arrivals.isEmpty();
    m_presented = m_isFresh ? m_arrivals.takeFirst() : nextOfTheRound();
    m_language = m_isFresh ? m_gallery->at(m_presented).value_or(Gallery::Entry{}).record.language : QString();
    if (!m_presented.isEmpty() && !m_places.contains(m_presented)) {
        const qsizetype free = m_places.indexOf(QString());
        m_nextPlace = (m_nextPlace + static_cast<int>(m_places.size()) - 1) % static_cast<int>(m_places.size());
        m_places[free >= 0 ? free : m_nextPlace] = m_presented;
    }
    emit changed();
}

} // namespace pottery
