#include "glaze/Sheet.h"

#include "mesh/Lathe.h"

#include <cstring>

namespace pottery
{

Sheet::Sheet(const Section& section, int size)
    : m_surface(section), m_width(size), m_discRows(static_cast<int>(std::ceil(atlas::discRadius * size))),
      m_stripStart(static_cast<int>(std::ceil(atlas::stripEdges.front() * size)))
{
    const auto add = [&](Part part, double share) {
        const Surface::Place place = m_surface.at(part, share);
        const double spacing = m_arcs.empty() ? 2 * place.arc : place.arc - m_arcs.back();
        m_rows.push_back({place, part, std::max(spacing, 1e-6), std::max(2 * pi * place.point.radius / size, 1e-6)});
        m_arcs.push_back(place.arc);
    };
    for (int y = 0; y < m_discRows; ++y)
        add(Part::OuterBase, (y + 0.5) / m_discRows);
    for (int y = m_stripStart; y + 0.5 < atlas::stripEdges.back() * size; ++y) {
        const atlas::Spot spot = atlas::spotAt({0, (y + 0.5) / size});
        add(spot.part, spot.share);
    }
    for (int y = 0; y < m_discRows; ++y)
        add(Part::InnerFloor, (y + 0.5) / m_discRows);
    for (int x = 0; x < size; ++x)
        m_directions.push_back(directionAt((x + 0.5) / size));
}

Rows Sheet::rowsBetween(double fromArc, double toArc) const
{
    const auto first = std::ranges::lower_bound(m_arcs, fromArc);
    return {static_cast<int>(first - m_arcs.begin()),
            static_cast<int>(std::upper_bound(first, m_arcs.end(), toArc) - m_arcs.begin())};
}

Point Sheet::pointAt(double arc) const
{
    const auto above = std::upper_bound(m_arcs.begin() + 1, m_arcs.end() - 1, arc) - m_arcs.begin();
    return mix(m_rows[above].point, m_rows[above - 1].point, (m_arcs[above] - arc) / m_rows[above].spacing);
}

Vec3 Sheet::position(Place place) const
{
    const Point point = pointAt(place.arc);
    return directionAt(place.turn) * point.radius + Vec3{0, point.height, 0};
}

void Sheet::toAtlas(std::span<const Rgba8> texels, Rows rows, QImage& atlas, bool areNormals) const
{
    if (atlas.isNull()) {
        atlas = QImage(m_width, m_width, QImage::Format_RGBA8888);
        atlas.fill(Qt::gray);
    }
    // The strip's first and last rows also fill the gaps beside them, so that filtering finds no stray colour.
    const int gapStart = static_cast<int>(0.2 * m_width);
    for (int v = gapStart; v < m_width; ++v) {
        const int y = std::clamp(v - m_stripStart + m_discRows, m_discRows, height() - m_discRows - 1);
        if (y >= rows.first && y < rows.end)
            std::memcpy(atlas.scanLine(v), &texels[index(0, y)], m_width * sizeof(Rgba8));
    }
    if (rows.first < m_discRows)
        drawDisc(texels, Part::OuterBase, atlas, areNormals);
    if (rows.end > height() - m_discRows)
        drawDisc(texels, Part::InnerFloor, atlas, areNormals);
}

void Sheet::drawDisc(std::span<const Rgba8> texels, Part part, QImage& atlas, bool areNormals) const
{
    const bool isBase = part == Part::OuterBase;
    const Vec2 centre = isBase ? atlas::baseCentre : atlas::floorCentre;
    const int firstRow = isBase ? 0 : height() - m_discRows;
    const int side = static_cast<int>(0.2 * m_width);
    const int left = static_cast<int>(centre.x * m_width) - side / 2;
    for (int v = 0; v < side; ++v) {
        auto* out = reinterpret_cast<Rgba8*>(atlas.scanLine(v));
        for (int u = left; u < left + side; ++u) {
            const Vec2 uv = Vec2{u + 0.5, v + 0.5} * (1.0 / m_width);
            const atlas::Spot spot = atlas::spotAt(uv);
            const double row = std::clamp(spot.share * m_discRows - 0.5, 0.0, m_discRows - 1.001);
            const size_t below =
                index(std::min(static_cast<int>(spot.turn * m_width), m_width - 1), firstRow + static_cast<int>(row));
            Rgb value = blend(unpacked(texels[below]), unpacked(texels[below + m_width]),
                              static_cast<float>(row - static_cast<int>(row)));
            if (areNormals) {
                const Vec2 onward = unit(uv - centre + Vec2{1e-9, 0}) * (isBase ? 1 : -1);
                const Vec2 turned = Vec2{onward.y, -onward.x} * (value.red - 0.5) + onward * (value.green - 0.5);
                value = {static_cast<float>(0.5 + turned.x), static_cast<float>(0.5 + turned.y), value.blue};
            }
            out[u] = packed(value);
        }
    }
}

} // namespace pottery
