#include "glaze/Designs.h"

#include "glaze/Motifs.h"

namespace pottery
{

namespace
{

using Zones = std::vector<Design::Zone>;

/// As many as have room, with even gaps between them, and with the first facing the visitor.
void addFigures(const Design::Zone& zone, const Surface& surface, std::vector<SharedMark>& marks)
{
    constexpr int fewest = 3;
    constexpr int most = 24;
    const double low = surface.arcOf(zone.from);
    const double high = surface.arcOf(zone.to);
    const double around = 2 * pi * surface.atArc((low + high) / 2).point.radius;
    double widest = 0;
    for (const int figure : zone.figures)
        widest = std::max(widest, std::min(1.0, aspectOf(figure)));
    const double height = std::min(high - low, around / fewest / widest);
    const auto widthOf = [&](int i) { return height * std::min(1.0, aspectOf(zone.figures[i % zone.figures.size()])); };
    int count = 0;
    double taken = 0;
    while (count < fewest || (count < most && 0.96 * (taken + widthOf(count)) < around))
        taken += widthOf(count++);
    const double gap = (around - taken) / count;
    double turn = 0.5;
    for (int i = 0; i < count; turn += ((widthOf(i) + widthOf(i + 1)) / 2 + gap) / (around + 1e-6), ++i) {
        const int figure = zone.figures[i % zone.figures.size()];
        const double ownHeight = height / std::max(1.0, aspectOf(figure));
        const bool isInside = zone.from > 2.5;
        const double foot =
            (low + high) / 2 + (isInside ? height - ownHeight : ownHeight - height) / 2; // all stand on one line
        marks.push_back(std::make_shared<Mark>(Stamp{.motif = figure,
                                                     .pigment = zone.pigment,
                                                     .middle = brushPointAt(surface.alongAt(foot), turn),
                                                     .size = std::max(height, 1e-3),
                                                     .angle = isInside ? 180.0 : 0.0,
                                                     .seed = i}));
    }
}

void addZone(const Design::Zone& zone, const Surface& surface, std::vector<SharedMark>& marks)
{
    if (zone.figures.empty()) {
        marks.push_back(std::make_shared<Mark>(static_cast<const Border&>(zone)));
    } else if (zone.to < 5) {
        addFigures(zone, surface, marks);
    } else { // one figure fills the well
        const double across = 2 * (surface.length() - surface.arcOf(zone.from));
        marks.push_back(std::make_shared<Mark>(
            Stamp{zone.figures.front(), zone.pigment, brushPointAt(5, 0), std::max(across, 1e-3), 180}));
    }
}

/// Shares of the outer wall in which a slim neck or stem counts for little, so that a frieze finds the belly.
class WallShares
{
public:
    explicit WallShares(const Surface& surface)
    {
        const double roomy = 0.6 * widestRadius(surface.section().points);
        for (int step = 0; step < steps; ++step) {
            const double radius = surface.at(Part::OuterWall, (step + 0.5) / steps).point.radius;
            m_sums.push_back(m_sums.back() + std::pow(std::min(1.0, radius / roomy), 1.5));
        }
    }

    [[nodiscard]] double byLength(double share) const
    {
        const double sum = share * m_sums.back();
        const auto above = std::upper_bound(m_sums.begin() + 1, m_sums.end() - 1, sum);
        return (static_cast<double>(above - m_sums.begin()) - (*above - sum) / (*above - *(above - 1))) / steps;
    }

private:
    static constexpr int steps = 200;
    std::vector<double> m_sums{0};
};

/// The arc at which the face ends: the middle of the floor, or the mouth of a hollow stem.
double faceEndOf(const Surface& surface)
{
    const double slim = 0.17 * surface.atArc(surface.faceArc()).point.radius;
    for (size_t i = surface.section().first(Part::InnerWall); i < surface.section().points.size(); ++i) {
        if (surface.section().points[i].radius < slim && surface.length() - surface.arcAt(i) > 2 * slim)
            return std::max(surface.arcAt(i), surface.faceArc());
    }
    return surface.length();
}

/// For a ware that has no design for a plate: its highest border goes round the rim, and its broadest within that.
Zones faceFrom(Zones walls)
{
    std::erase_if(walls, [](const Design::Zone& zone) { return zone.from >= 1 || zone.isBand(); });
    if (walls.empty())
        return {};
    Design::Zone rim = std::ranges::max(walls, {}, &Design::Zone::to);
    Design::Zone main = std::ranges::max(walls, {}, [](const Design::Zone& zone) { return zone.to - zone.from; });
    rim.from = 0.02;
    rim.to = 0.17;
    main.from = 0.21;
    main.to = 0.62;
    return {rim, main};
}

} // namespace

Openness opennessOf(const Section& section)
{
    const Point lip = section.of(Part::Rim).front();
    if (lip.radius < 0.85 * widestRadius(section.points) || lip.radius < 0.8 * lip.height)
        return Openness::Closed;
    return lip.radius < 1.5 * lip.height ? Openness::Bowl : Openness::Plate;
}

std::vector<SharedMark> designMarks(const Decoration& decoration, const Surface& surface)
{
    if (decoration.fit == DesignFit::Cleared)
        return {};
    const Design& design = decoration.glaze.design;
    const Openness openness = decoration.fit == DesignFit::Fitted ? opennessOf(surface.section()) : Openness::Closed;
    const Zones face = openness == Openness::Closed                         ? Zones()
                       : design.face.empty() && openness == Openness::Plate ? faceFrom(design.walls)
                                                                            : design.face;

    const WallShares shares(surface);
    std::vector<SharedMark> marks;
    for (Design::Zone zone : design.walls) {
        if (zone.from >= 1 && !face.empty())
            continue;
        if (decoration.glaze.version > 1 && zone.to <= 1) {
            zone.from = shares.byLength(zone.from);
            zone.to = shares.byLength(zone.to);
        }
        // In the file, 0 to 1 is the outer wall upward and 1 to 2 the inner wall downward. A plain band that reaches
        // the end of a wall goes on over the rim or the floor.
        const bool isBand = zone.isBand();
        const double skipped = zone.from < 1 ? 1 : 2;
        zone.to = isBand && zone.to == skipped ? 2.5 * skipped : zone.to + skipped;
        zone.from = isBand && zone.from == 1 ? 2.5 : zone.from + skipped;
        addZone(zone, surface, marks);
    }
    const double faceEnd = faceEndOf(surface);
    for (Design::Zone zone : face) {
        const auto onFace = [&](double share) { return surface.alongAt(std::lerp(surface.faceArc(), faceEnd, share)); };
        zone.from = zone.isBand() && zone.from == 0 ? 2.5 : onFace(zone.from);
        zone.to = onFace(zone.to);
        addZone(zone, surface, marks);
    }
    return marks;
}

std::vector<SharedMark> lidMarks(const Decoration& decoration, const Surface& lid)
{
    if (decoration.fit == DesignFit::Cleared)
        return {};
    // Its top runs from its widest circle in to the waist of its knob.
    const std::vector<Point>& points = lid.section().points;
    const auto edge = std::ranges::max_element(points, {}, &Point::radius);
    const auto waist = std::adjacent_find(edge, points.end() - 1, [](Point a, Point b) { return b.radius > a.radius; });
    const auto onTop = [&](double share) {
        return lid.alongAt(std::lerp(lid.arcAt(edge - points.begin()), lid.arcAt(waist - points.begin()), share));
    };
    std::vector<SharedMark> marks;
    for (Design::Zone zone : decoration.glaze.design.lid) {
        zone.from = onTop(zone.from);
        zone.to = onTop(zone.to);
        addZone(zone, lid, marks);
    }
    return marks;
}

} // namespace pottery
