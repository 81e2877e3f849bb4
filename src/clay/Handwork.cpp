#include "clay/Handwork.h"

#include <algorithm>

namespace pottery
{

size_t Cut::strokes() const
{
    constexpr std::array<size_t, 4> perPoint{1, 4, 24, 24};
    constexpr std::array<double, 4> usualWidth{6, 12, 24, 24};
    const auto broadness =
        static_cast<size_t>(std::ceil(std::pow(width / usualWidth.at(static_cast<size_t>(kind)), 2)));
    return points.size() * perPoint.at(static_cast<size_t>(kind)) * count * broadness;
}

size_t Handwork::add(Addition addition)
{
    if (auto* limb = std::get_if<Limb>(&addition)) {
        const std::vector<Limb> limbs = each<Limb>();
        while (std::ranges::count(limbs, limb->id, &Limb::id) > 0)
            limb->id = limb->id % Limb::mostId + 1;
    } else if (!std::holds_alternative<Alteration>(addition)) {
        std::erase_if(additions, [&](const Addition& other) { return other.index() == addition.index(); });
    }
    additions.push_back(std::move(addition));
    return additions.size() - 1;
}

bool Handwork::isWithinLimits() const
{
    int limbs = 0;
    int spouts = 0;
    for (const Limb& limb : each<Limb>()) {
        limbs += limb.count;
        spouts += limb.kind == Limb::Kind::Spout ? limb.count : 0;
    }
    size_t strokes = 0;
    for (const SharedCut& cut : cuts)
        strokes += cut->strokes();
    return limbs <= mostLimbs && spouts <= mostSpouts && each<Alteration>().size() <= mostAlterations &&
           cuts.size() <= mostCuts && strokes <= mostStrokes;
}

std::vector<int> Handwork::parts() const
{
    std::vector<int> numbers;
    const auto addRun = [&](int first, int count) {
        for (int copy = 0; copy < count; ++copy)
            numbers.push_back(first + copy);
    };
    for (const Limb& limb : each<Limb>())
        addRun(firstPartOf(limb.id), limb.count);
    for (const Feet& feet : each<Feet>())
        addRun(firstFootPart, feet.count);
    addRun(lidPart, static_cast<int>(each<Lid>().size()));
    return numbers;
}

bool operator==(const Handwork& a, const Handwork& b)
{
    const auto isSame = [](const SharedCut& x, const SharedCut& y) { return x == y || *x == *y; };
    return a.additions == b.additions && std::ranges::equal(a.cuts, b.cuts, isSame);
}

std::string_view nameOf(const Addition& addition)
{
    if (const auto* limb = std::get_if<Limb>(&addition)) {
        if (limb->kind == Limb::Kind::Spout || limb->kind == Limb::Kind::Lug)
            return limb->kind == Limb::Kind::Spout ? "spout" : "lugs";
        if (!limb->to)
            return limb->count > 1 ? "horns" : "horn";
        return limb->count > 1 ? "handles" : "handle";
    }
    if (const auto* alteration = std::get_if<Alteration>(&addition)) {
        constexpr std::array names{"dent", "wave", "flatten", "lobes", "flutes", "lip"};
        const bool isSquare = alteration->kind == Alteration::Kind::Flatten && alteration->count == 4;
        return isSquare ? "square" : names.at(static_cast<size_t>(alteration->kind));
    }
    return std::holds_alternative<Lid>(addition) ? "lid" : "feet";
}

} // namespace pottery
