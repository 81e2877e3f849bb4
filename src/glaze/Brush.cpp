#include "glaze/Brush.h"

#include "clay/Noise.h"

#include <utility>

namespace pottery
{
namespace
{

/// A short, straight piece of a stroke.
struct Dab {
    SurfaceGrid::Place from;
    SurfaceGrid::Place to;
    float fromRadius = 0;
    float toRadius = 0;
    float blur = 0;
    float load = 0;
    std::uint32_t mask = 0;
};

ALSO_FOR_AVX2 void fill(PaintPatch& patch, const SurfaceGrid& grid, const Dab dab, Vec3 start, Vec3 line)
{
    const auto single = [](double value) { return static_cast<float>(value); };
    const float startX = single(start.x);
    const float startZ = single(start.z);
    const float lineX = single(line.x);
    const float lineY = single(line.y);
    const float lineZ = single(line.z);
    const float perSquare = single(1 / (dot(line, line) + 1e-9));
    std::array<float, PaintPatch::width> outX;
    std::array<float, PaintPatch::width> outZ;
    for (int i = 0; i < PaintPatch::width; ++i) {
        const Vec3 direction = grid.direction(std::min(patch.x + i, grid.width() - 1));
        outX[i] = single(direction.x);
        outZ[i] = single(direction.z);
    }
    for (int row = 0; row < patch.rows.end - patch.rows.first; ++row) {
        const Point circle = grid.row(patch.rows.first + row).point;
        const float radius = single(circle.radius);
        const float y = single(circle.height - start.y);
        INDEPENDENT_ITERATIONS
        for (int i = 0; i < PaintPatch::width; ++i) {
            const float x = outX[i] * radius - startX;
            const float z = outZ[i] * radius - startZ;
            const float share = std::clamp((x * lineX + y * lineY + z * lineZ) * perSquare, 0.F, 1.F);
            const float awayX = x - lineX * share;
            const float awayY = y - lineY * share;
            const float awayZ = z - lineZ * share;
            const float away = std::sqrt(awayX * awayX + awayY * awayY + awayZ * awayZ);
            const float cover = ramp(dab.blur, -dab.blur, away - blend(dab.fromRadius, dab.toRadius, share));
            patch.set(row * PaintPatch::width + i, dab.mask, cover, cover * dab.load);
        }
    }
}

void layDab(const Dab& dab, Rows rows, Paintable& target)
{
    const SurfaceGrid& grid = target.grid();
    const double reach = std::max(dab.fromRadius, dab.toRadius) + dab.blur;
    const auto [lowest, highest] = std::minmax(dab.from.arc, dab.to.arc);
    const Rows reached = grid.rowsBetween(lowest - reach, highest + reach);
    const int end = std::min(rows.end, reached.end);
    const int tiles = (grid.width() + PaintPatch::width - 1) / PaintPatch::width;
    const SurfaceGrid::Sweep sweep = grid.sweepOf(dab.from, dab.to);
    std::optional<std::pair<Vec3, Vec3>> ends; // most dabs of a scribble are hidden, and never need them
    PaintPatch patch;
    for (int y = std::max(rows.first, reached.first); y < end; y = patch.rows.end) {
        patch.rows = {y, std::min(end, (y / PaintPatch::height + 1) * PaintPatch::height)};
        int narrowest = y;
        for (int row = y + 1; row < patch.rows.end; ++row)
            narrowest = grid.row(row).texelWidth < grid.row(narrowest).texelWidth ? row : narrowest;
        const SurfaceGrid::Columns columns = grid.columnsNear(sweep, reach, narrowest);
        const int last = columns.first + columns.count - 1;
        const int lastTile =
            last < grid.width() ? last / PaintPatch::width : tiles + (last - grid.width()) / PaintPatch::width;
        const Paint* hidden = target.hiddenAlong(y);
        for (int around = columns.first / PaintPatch::width; around <= lastTile; ++around) {
            const int tile = around < tiles ? around : around - tiles;
            if (hidden != nullptr && hides(hidden[tile], dab.mask, dab.load))
                continue;
            if (!ends)
                ends = {grid.position(dab.from), grid.position(dab.to)};
            patch.x = tile * PaintPatch::width;
            fill(patch, grid, dab, ends->first, ends->second - ends->first);
            target.take(patch);
        }
    }
}

} // namespace

Vec2 Brush::wayBetween(SurfaceGrid::Place from, SurfaceGrid::Place to) const
{
    return {(to.turn - from.turn) * 2 * pi * m_target.grid().radiusAt((from.arc + to.arc) / 2), to.arc - from.arc};
}

void Brush::follow(const BrushStroke& stroke)
{
    for (; m_points < stroke.points.size(); ++m_points) {
        const BrushPoint point = stroke.points[m_points];
        SurfaceGrid::Place next{m_target.grid().surface().arcOf(static_cast<double>(point.along) / BrushPoint::scale),
                                static_cast<double>(point.turn) / BrushPoint::scale};
        if (m_points == 0)
            m_point = m_tip = next;
        next.turn = m_point.turn + std::remainder(next.turn - m_point.turn, 1.0);
        // Curving from midpoint to midpoint rounds the corners that a touchscreen's samples would leave.
        curveTo(m_point, {(m_point.arc + next.arc) / 2, (m_point.turn + next.turn) / 2}, stroke);
        m_point = next;
    }
}

void Brush::lift(const BrushStroke& stroke)
{
    follow(stroke);
    const double left = length(wayBetween(m_tip, m_point));
    if (m_travelled + left < stroke.width / 2 || stroke.pigment == Pigment::Eraser || left < 1e-3) {
        m_travelled = 3 * stroke.width; // a dab is a full, round dot
        curveTo(m_point, m_point, stroke);
        return;
    }
    // The hairs trail on a little as the brush leaves.
    const double onward = 1 + std::min(1.7 * stroke.width, m_travelled / 2) / left;
    const double arc = std::clamp(mix(m_tip.arc, m_point.arc, onward), 0.0, m_target.grid().surface().length());
    const double turn = m_tip.turn + std::clamp((m_point.turn - m_tip.turn) * onward, -0.2, 0.2);
    curveTo({(m_tip.arc + arc) / 2, (m_tip.turn + turn) / 2}, {arc, turn}, stroke, 0.06);
}

void Brush::curveTo(SurfaceGrid::Place control, SurfaceGrid::Place end, const BrushStroke& stroke, double endThinning)
{
    constexpr double mostPieces = 24;
    const SurfaceGrid& grid = m_target.grid();
    const SurfaceGrid::Place start = m_tip;
    const double distance = length(wayBetween(start, control)) + length(wayBetween(control, end));
    const double before = m_travelled;
    m_tip = end;
    m_travelled += distance;
    if (std::max({start.arc, control.arc, end.arc}) + stroke.width + 1 < grid.row(m_rows.first).arc ||
        std::min({start.arc, control.arc, end.arc}) - stroke.width - 1 > grid.row(m_rows.end - 1).arc)
        return;

    const bool erases = stroke.pigment == Pigment::Eraser;
    const auto seed = static_cast<std::uint32_t>(stroke.points.front().turn);
    const auto wavering = [&](double t, double lane) { return noise({(before + t * distance) / 28, lane, 0}, seed); };
    const auto radiusAt = [&](double t) {
        const double landing = std::min(1.0, (before + t * distance) / (2.2 * stroke.width));
        const double pressure = (0.22 + 0.78 * landing * (2 - landing)) * (0.93 + 0.07 * wavering(t, 0));
        return static_cast<float>(stroke.width / 2 * (erases ? 1 : pressure * mix(1.0, endThinning, t * (1 + t) / 2)));
    };
    const auto placeAt = [&](double t) {
        return SurfaceGrid::Place{mix(mix(start.arc, control.arc, t), mix(control.arc, end.arc, t), t),
                                  mix(mix(start.turn, control.turn, t), mix(control.turn, end.turn, t), t)};
    };
    const double pieces = std::clamp(std::ceil(distance / (1.5 + 0.25 * stroke.width)), 1.0, mostPieces);
    const auto blur = static_cast<float>(std::max(0.3, 0.7 * 600 / grid.width()));
    Dab dab{.to = start, .toRadius = radiusAt(0), .blur = blur, .mask = PaintPatch::maskOf(stroke.pigment)};
    for (int piece = 0; piece < pieces; ++piece) {
        const double to = (piece + 1) / pieces;
        dab.from = std::exchange(dab.to, placeAt(to));
        dab.fromRadius = std::exchange(dab.toRadius, radiusAt(to));
        dab.load = static_cast<float>(0.76 + 0.13 * wavering(piece / pieces, 7));
        layDab(dab, m_rows, m_target);
    }
}

} // namespace pottery
