#include "glaze/Canvas.h"

#include "glaze/PartMaps.h"

namespace pottery
{

Canvas::Canvas(const Pot& pot, int size, const std::stop_token& stop, std::shared_ptr<PaintCache> cache)
    : m_grid(pot.form.section(), size),
      m_pigments(cache && size == paintingSize ? Pigments(m_grid) : pigmentsOf(m_grid, pot, cache.get(), stop)),
      m_pot(pot), m_vessel(pot.handwork.empty() ? nullptr : std::make_unique<Vessel>(pot)),
      m_colours(m_grid, false, m_vessel && !m_vessel->parts.empty()),
      m_maps(shade(m_grid, pot, nullptr, m_colours, stop, m_vessel.get())),
      m_cache(size == paintingSize ? std::move(cache) : nullptr)
{
    if (m_cache) {
        m_packed = m_cache->paintOf(pot, stop);
        m_packed.unpackInto(m_pigments);
    }
    for (size_t i = 0; m_vessel && i < m_vessel->parts.size(); ++i)
        m_parts.emplace_back(new Canvas(pot, *m_vessel, m_vessel->parts[i], m_maps, stop));
    keepGround();
}

Canvas::Canvas(const Pot& pot, const Vessel& vessel, const PartShape& part, const Maps& whole,
               const std::stop_token& stop)
    : m_grid(gridOf(part, whole.colour.width())),
      m_pigments(pigmentsOf(m_grid, pot.decoration, stop)), m_pot{.decoration = pot.decoration}, m_colours(m_grid),
      m_maps(shade(m_grid, pot, nullptr, m_colours, stop, &vessel))
{
    joinOn(m_maps, m_grid, part, whole);
    m_maps = {m_maps.colour};
    keepGround();
    paste(m_maps.colour, part, whole.colour);
}

void Canvas::keepGround()
{
    m_ground.reserve(m_grid.texels());
    for (int y = 0; y < m_grid.height(); ++y)
        m_ground.insert(m_ground.end(), m_colours.row(y), m_colours.row(y) + m_grid.width());
    refresh();
    m_unpacked = {m_grid.height(), 0};
}

Maps Canvas::takeMaps()
{
    return {m_maps.colour.copy(), std::exchange(m_maps.finish, {}), std::exchange(m_maps.normal, {})};
}

Rows Canvas::paint(const Marks& done, std::span<const SharedMark> inProgress)
{
    const Rows all{0, m_grid.height()};
    if (const auto added = done.since(m_pot.decoration.marks); added && !added->empty()) {
        liftBorder();
        for (const SharedMark& mark : *added) {
            if (auto brush = m_brushes.extract(mark))
                brush.mapped().lift(std::get<BrushStroke>(*mark));
            else
                m_pigments.lay(*mark, all);
        }
        m_pot.decoration.marks = done;
        if (m_cache && m_brushes.empty() && !m_hasStrayPaint)
            remember();
    }
    const auto isLeft = [&](const auto& brush) { return std::ranges::count(inProgress, brush.first) == 0; };
    m_hasStrayPaint = m_hasStrayPaint || std::ranges::any_of(m_brushes, isLeft) || (m_sliding && inProgress.empty());
    for (const SharedMark& mark : inProgress) {
        if (partOf(*mark) != m_grid.part())
            continue;
        if (const auto* stroke = std::get_if<BrushStroke>(mark.get()))
            m_brushes.try_emplace(mark, m_pigments, all).first->second.follow(*stroke);
        else
            slide(mark);
    }
    Rows changed = refresh();
    for (size_t i = 0; i < m_parts.size(); ++i) {
        if (const Rows own = m_parts[i]->paint(done, inProgress); own.first < own.end) {
            paste(m_parts[i]->m_maps.colour, m_vessel->parts[i], m_maps.colour);
            changed = {changed.first < changed.end ? changed.first : m_grid.width(), m_maps.colour.height()};
        }
        m_hasStrayPaint = m_hasStrayPaint || m_parts[i]->m_hasStrayPaint;
    }
    return changed;
}

void Canvas::remember()
{
    for (int y = 0; y < m_grid.height(); ++y) {
        if (m_pigments.touched()[y].end != 0)
            m_unpacked = {std::min(m_unpacked.first, y), std::max(m_unpacked.end, y + 1)};
    }
    m_packed.repack(m_pigments, std::exchange(m_unpacked, {m_grid.height(), 0}));
    m_cache->remember(m_pot, m_packed);
}

void Canvas::slide(const SharedMark& mark)
{
    const auto& border = std::get<Border>(*mark);
    if (border == m_sliding)
        return;
    liftBorder();
    const Rows rows = m_pigments.rowsOf(border);
    const auto texels =
        m_pigments.texels().subspan(m_grid.index(0, rows.first), m_grid.index(0, rows.end - rows.first));
    m_underBorder.assign(texels.begin(), texels.end());
    m_sliding = border;
    m_pigments.lay(border, {0, m_grid.height()});
}

void Canvas::liftBorder()
{
    if (!m_sliding)
        return;
    const Rows rows = m_pigments.rowsOf(*m_sliding);
    std::ranges::copy(m_underBorder, m_pigments.texels().subspan(m_grid.index(0, rows.first)).begin());
    std::ranges::fill(m_pigments.touched().subspan(rows.first, rows.end - rows.first),
                      Pigments::Touched{0, m_grid.width()});
    m_sliding.reset();
}

Rows Canvas::refresh()
{
    Rows changed{m_grid.height(), 0};
    for (int y = 0; y < m_grid.height(); ++y) {
        const Pigments::Touched touched = std::exchange(m_pigments.touched()[y], {});
        if (touched.end == 0)
            continue;
        changed = {std::min(changed.first, y), y + 1};
        Rgba8* colours = m_colours.row(y);
        for (int x = touched.first; x < touched.end; ++x) {
            const size_t texel = m_grid.index(x, y);
            const Paint paint = m_pigments.texels()[texel];
            colours[x] = isBlank(paint) ? m_ground[texel] : packed(painted(unpacked(m_ground[texel]), paint, {}, 0));
        }
    }
    m_unpacked = {std::min(m_unpacked.first, changed.first), std::max(m_unpacked.end, changed.end)};
    return changed.end > 0 ? m_colours.finish(changed) : Rows{};
}

} // namespace pottery
