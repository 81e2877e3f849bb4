#include "glaze/PaintCache.h"

#include "clay/PotHistory.h"
#include "glaze/Maps.h"

namespace pottery
{

namespace
{

/// These and the first stay, however large they are.
constexpr size_t lastKept = 3;

std::tuple<Design, DesignFit, int> designOf(const Decoration& decoration)
{
    return decoration.showsDesign() ? std::tuple(decoration.glaze.design, decoration.fit, decoration.glaze.version)
                                    : std::tuple(Design{}, DesignFit::Cleared, 1);
}

} // namespace

bool PaintCache::isLight(const Marks& marks)
{
    return marks.count().points + 100 * marks.count().borders + 30 * marks.count().stamps <= 1000;
}

bool PaintCache::isAtHand(const Pot& pot) const
{
    const std::optional<Snapshot> nearest = nearestTo(pot);
    Marks missing;
    for (SharedMark& mark :
         pot.decoration.marks.since(nearest ? nearest->marks : Marks{}).value_or(std::vector<SharedMark>{}))
        missing.add(std::move(mark));
    return isLight(missing);
}

PackedPaint PaintCache::paintOf(const Pot& pot, const std::stop_token& stop)
{
    const Marks& marks = pot.decoration.marks;
    const std::optional<Snapshot> nearest = nearestTo(pot);
    const std::vector<SharedMark> added =
        marks.since(nearest ? nearest->marks : Marks{}).value_or(std::vector<SharedMark>{});
    if (nearest && added.empty())
        return nearest->paint;
    const SurfaceGrid grid(pot.form.section(), paintingSize);
    Pigments pigments =
        nearest ? Pigments(grid) : pigmentsOf(grid, {.glaze = pot.decoration.glaze, .fit = pot.decoration.fit});
    if (nearest)
        nearest->paint.unpackInto(pigments);
    pigments.layAll(added, stop);
    m_marksLaid += added.size();
    PackedPaint paint = nearest ? nearest->paint : PackedPaint(pigments);
    if (nearest)
        paint.repack(pigments, {0, grid.height()});
    if (!stop.stop_requested())
        remember(pot, paint);
    return paint;
}

std::optional<PaintCache::Snapshot> PaintCache::nearestTo(const Pot& pot) const
{
    const std::lock_guard lock(m_guard);
    if (pot.form != m_form)
        return std::nullopt;
    const auto design = designOf(pot.decoration);
    const Snapshot* nearest = nullptr;
    for (auto each = m_snapshots.rbegin(); each != m_snapshots.rend(); ++each) {
        const bool isNearer = nearest == nullptr || each->marks.count().marks > nearest->marks.count().marks;
        if (isNearer && each->design == design && pot.decoration.marks.since(each->marks))
            nearest = &*each;
    }
    return nearest != nullptr ? std::optional(*nearest) : std::nullopt;
}

void PaintCache::remember(const Pot& pot, PackedPaint paint)
{
    const std::lock_guard lock(m_guard);
    if (std::exchange(m_form, pot.form) != pot.form)
        m_snapshots.clear();
    // Visitors try one ware after another, and a design with little on it is soon laid again.
    std::erase_if(m_snapshots, [design = designOf(pot.decoration)](const Snapshot& snapshot) {
        return snapshot.design != design && isLight(snapshot.marks);
    });
    m_snapshots.push_back({designOf(pot.decoration), pot.decoration.marks, std::move(paint)});
    while (m_snapshots.size() > 1 + lastKept &&
           (m_snapshots.size() > PotHistory::mostSteps + 1 || bytesHeld() > m_mostBytes))
        dropOne();
}

/// Snapshots thin out with age. A step back that has none is then laid from one that is about as far back again.
void PaintCache::dropOne()
{
    const auto marksAt = [&](size_t index) { return static_cast<double>(m_snapshots[index].marks.count().marks); };
    const size_t last = m_snapshots.size() - 1;
    const auto loss = [&](size_t index) {
        return std::abs(marksAt(index + 1) - marksAt(index - 1)) / (std::abs(marksAt(last) - marksAt(index)) + 1);
    };
    size_t least = 1;
    for (size_t index = 2; index + lastKept <= last; ++index)
        least = loss(index) < loss(least) ? index : least;
    m_snapshots.erase(m_snapshots.begin() + static_cast<std::ptrdiff_t>(least));
}

size_t PaintCache::bytes() const
{
    const std::lock_guard lock(m_guard);
    return bytesHeld();
}

size_t PaintCache::bytesHeld() const
{
    const PackedPaint none;
    size_t bytes = 0;
    for (size_t i = 0; i < m_snapshots.size(); ++i)
        bytes += m_snapshots[i].paint.bytesBeyond(i > 0 ? m_snapshots[i - 1].paint : none);
    return bytes;
}

} // namespace pottery
