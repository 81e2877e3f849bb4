#include "handwork/PartsLikeness.h"

#include "handwork/Adjustment.h"
#include "mesh/Spine.h"

namespace pottery
{

namespace
{

double ratioOf(double a, double b)
{
    return std::min(a, b) / std::max(a, b);
}

/// How far apart two paths are on average, seen from the side, whichever way each was drawn.
double gapBetween(const Path& a, const Path& b)
{
    constexpr int steps = 16;
    const Path first = resampled(a, steps);
    const Path second = resampled(b, steps);
    double forward = 0;
    double backward = 0;
    for (int i = 0; i <= steps; ++i) {
        forward += length(pointOf(first[i]) - pointOf(second[i]));
        backward += length(pointOf(first[i]) - pointOf(second[steps - i]));
    }
    return std::min(forward, backward) / (steps + 1);
}

/// Having the right sort of thing at all is half of it.
double matchOf(const Addition& made, const Body& madeBody, const Addition& wanted, const Body& pieceBody)
{
    if (!isSameSort(made, wanted))
        return 0;
    double near = 0;
    if (const auto* limb = std::get_if<Limb>(&made))
        near = smoothstep(45, 7, gapBetween(pathOf(*limb, madeBody), pathOf(std::get<Limb>(wanted), pieceBody)));
    else if (const auto* alteration = std::get_if<Alteration>(&made))
        near = ratioOf(alteration->depth, std::get<Alteration>(wanted).depth);
    else if (const auto* lid = std::get_if<Lid>(&made))
        near = (ratioOf(lid->dome + 0.3, std::get<Lid>(wanted).dome + 0.3) +
                ratioOf(lid->knobWidth, std::get<Lid>(wanted).knobWidth)) /
               2;
    else
        near = ratioOf(std::get<Feet>(made).length, std::get<Feet>(wanted).length);
    return (1 + near) / 2 * ratioOf(repeatsOf(made).count, repeatsOf(wanted).count);
}

} // namespace

bool isSameSort(const Addition& a, const Addition& b)
{
    if (a.index() != b.index())
        return false;
    if (const auto* limb = std::get_if<Limb>(&a))
        return (limb->kind == Limb::Kind::Spout) == (std::get<Limb>(b).kind == Limb::Kind::Spout);
    const auto* alteration = std::get_if<Alteration>(&a);
    return alteration == nullptr || alteration->kind == std::get<Alteration>(b).kind;
}

PartsLikeness partsLikeness(const Handwork& made, const Body& madeBody, const Handwork& piece, const Body& pieceBody)
{
    constexpr double goodMatch = 0.8;
    PartsLikeness likeness;
    std::vector<Addition> left = made.additions;
    for (size_t wanted = 0; wanted < piece.additions.size(); ++wanted) {
        const auto match = [&](const Addition& own) {
            return matchOf(own, madeBody, piece.additions[wanted], pieceBody);
        };
        const auto best = std::ranges::max_element(left, {}, match);
        const double share = best != left.end() ? match(*best) : 0;
        if (share > 0)
            left.erase(best);
        if (share < goodMatch && !likeness.firstMissing)
            likeness.firstMissing = wanted;
        likeness.share += share;
    }
    likeness.share /= std::max(1.0, static_cast<double>(piece.additions.size()) + static_cast<double>(left.size()) / 2);
    return likeness;
}

} // namespace pottery
