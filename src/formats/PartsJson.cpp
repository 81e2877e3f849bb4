#include "formats/PartsJson.h"

#include "formats/HandworkJson.h"
#include "handwork/Adjustment.h"
#include "handwork/ReadyMade.h"
#include "mesh/Spine.h"

namespace pottery
{

namespace
{

/// A curve through all of the points, so that a few are enough.
Path splineThrough(const Path& points)
{
    Path curve;
    const auto at = [&](std::ptrdiff_t i) { return points[std::clamp<std::ptrdiff_t>(i, 0, std::ssize(points) - 1)]; };
    for (std::ptrdiff_t i = 0; i + 1 < std::ssize(points); ++i) {
        const Path piece = curveThrough(at(i), at(i) + (at(i + 1) - at(i - 1)) * (1.0 / 6),
                                        at(i + 1) - (at(i + 2) - at(i)) * (1.0 / 6), at(i + 1), 6);
        curve.insert(curve.end(), piece.begin(), piece.end());
    }
    return curve;
}

Limb alongPath(Limb limb, const Field& field, const Body& body, double turn, double scale)
{
    constexpr double farthest = 10'000;
    Path points;
    for (const Field& row : field.list(2, Limb::mostPoints)) {
        const std::vector<Field> numbers = row.list(2, 3);
        const auto at = [&](size_t index) {
            return index < numbers.size() ? scale * numbers[index].number(-farthest, farthest) : 0;
        };
        points.push_back(placeOf({at(1), at(0)}, turn) + directionAt(turn + 0.25) * at(2));
    }
    const auto seat = [&](Vec3& end) {
        const Anchor anchor{std::clamp(body.nearest(end).anchor.along, 1.0, 2.0), turnOf(end)};
        end = body.at(anchor).position;
        return anchor;
    };
    limb.from = seat(points.front());
    if (limb.to)
        limb.to = seat(points.back());
    const Path path = splineThrough(points);
    if (lengthOf(path) > Limb::longest)
        field.refuse(Message::translate("PotFile", "must be at most %1 mm long").arg(Limb::longest));
    return following(limb, path, body);
}

} // namespace

Handwork partsFrom(const Field& list, const Form& form, double scale)
{
    Handwork handwork;
    for (const Field& part : list.list(0, Handwork::mostLimbs)) {
        const auto kind = static_cast<ReadyMade>((part.isObject() ? part["add"] : part).choice(readyMadeNames));
        const Body body(form, handwork);
        const double turn =
            part.has("turn") ? rightHandTurn + part["turn"].number(-360, 360) / 360 : freeTurnFor(kind, handwork);
        Adjustment change{.scale = part.has("size") ? part["size"].number(0.2, 5) : 1};
        Addition addition = readyMade(kind, body, wrapped(turn));
        if (const Repeats repeats = repeatsOf(addition); part.has("count"))
            change.count = static_cast<int>(part["count"].integer(repeats.least, repeats.most));
        addition = adjusted(addition, change, body);
        if (auto* limb = std::get_if<Limb>(&addition)) {
            if (part.has("thickness_mm"))
                limb->thickness =
                    std::clamp(scale * part["thickness_mm"].number(1, 500), Limb::thinnest, Limb::thickest);
            if (part.has("strap") && part["strap"].flag() && limb->kind == Limb::Kind::Coil)
                limb->kind = Limb::Kind::Strap;
            if (part.has("path"))
                *limb = alongPath(*limb, part["path"], body, wrapped(turn), scale);
        }
        handwork.add(std::move(addition));
    }
    checkLimits(handwork, list);
    return handwork;
}

} // namespace pottery
