#include "mesh/Vessel.h"

#include "mesh/Parts.h"

namespace pottery
{

namespace
{

/// Tiles stand side by side, each as wide as its part is round, so that all have texels of about one size.
void shareOutAtlas(std::span<PartShape> parts)
{
    std::vector<double> widths;
    double whole = 0;
    for (const PartShape& part : parts)
        whole += widths.emplace_back(part.kind == PartShape::Kind::Lid ? 0.7 * pointOf(part.at(part.crest, 0)).radius
                                                                       : part.girth + 2);
    // A single handle would gain nothing from the whole width.
    const double scale = (1 - 2 * atlas::tileMargin * static_cast<double>(parts.size())) / std::max(whole, 60.0);
    double u = 0;
    for (size_t i = 0; i < parts.size(); ++i) {
        parts[i].tile = {u + atlas::tileMargin, u + atlas::tileMargin + widths[i] * scale};
        u = parts[i].tile.y + atlas::tileMargin;
    }
}

} // namespace

Vessel::Vessel(const Pot& pot, const Section& section) : body(pot.form, section, pot.handwork.each<Alteration>())
{
    constexpr int stepsInAll = 700; // it bounds the mesh, however many limbs there are
    const std::vector<Feet> feet = pot.handwork.each<Feet>();
    const std::vector<Limb> limbs = pot.handwork.each<Limb>();
    lift = feet.empty() ? 0 : feet.front().length;
    int copies = 0;
    for (const Limb& limb : limbs)
        copies += limb.count;

    const auto addCopies = [&](int count, const auto& shapeAt) {
        const size_t first = parts.size();
        for (int copy = 0; copy < count; ++copy) {
            const double turn = static_cast<double>(copy) / count;
            parts.push_back(copy > 0 && body.warp().isNone() ? parts[first].turnedBy(turn) : shapeAt(turn));
            parts.back().number += copy;
        }
    };
    for (const Limb& limb : limbs) {
        addCopies(limb.count, [&](double turn) {
            Limb copy = limb;
            copy.from.turn += turn;
            if (copy.to)
                copy.to->turn += turn;
            return shapeOf(copy, body, -lift, std::min(120, stepsInAll / copies));
        });
    }
    for (const Feet& set : feet)
        addCopies(set.count, [&](double turn) { return shapeOf(Feet{set.count, set.length, set.turn + turn}, body); });
    for (const Lid& lid : pot.handwork.each<Lid>())
        parts.push_back(shapeOf(lid, body));
    shareOutAtlas(parts);
}

Vessel::Spot Vessel::spotAt(Vec2 uv) const
{
    for (const PartShape& shape : parts) {
        if (uv.y > 1 && uv.x < shape.tile.y + atlas::tileMargin)
            return {shape.number,
                    {1 + atlas::partShareAt(uv.y), wrapped((uv.x - shape.tile.x) / (shape.tile.y - shape.tile.x))}};
    }
    const atlas::Spot spot = atlas::spotAt(uv);
    return {0, {static_cast<int>(spot.part) + spot.share, wrapped(spot.turn)}};
}

const PartShape* Vessel::part(int number) const
{
    const auto found = std::ranges::find(parts, number, &PartShape::number);
    return found != parts.end() ? &*found : nullptr;
}

} // namespace pottery
