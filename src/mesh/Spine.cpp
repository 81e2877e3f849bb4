#include "mesh/Spine.h"

namespace pottery
{

namespace
{

/// A root needs room for its fillet, and a spout must open above the floor.
Anchor seated(Anchor anchor, const Limb& limb, const Body& body)
{
    const double half = halfSizeOf(limb).x;
    if (limb.kind == Limb::Kind::Spout)
        anchor.along = std::max(anchor.along,
                                body.slid(body.alongAt(body.surface().section().points.back().height + 2), 1.2 * half));
    return {body.slid(anchor.along, 0, 1.3 * half + 2), anchor.turn};
}

/// Where a root ends that sets out toward a place.
Vec3 rootEnd(const Body::Place& root, Vec3 toward, const Limb& limb)
{
    const double mostLean = limb.kind == Limb::Kind::Spout ? 0.75 : 0.85; // in radians
    const Vec3 way = unitOr(toward - root.position, root.normal);
    const double lean = std::min(std::acos(std::clamp(dot(way, root.normal), -1.0, 1.0)), mostLean);
    const Vec3 aside = unitOr(way - root.normal * dot(way, root.normal), {});
    const Vec2 half = halfSizeOf(limb);
    const double tilted = std::hypot(half.x * aside.y, half.y * std::hypot(aside.x, aside.z));
    const double reach = 1.1 * tilted * std::tan(lean) + std::min(0.7 * half.y, 4.0);
    return root.position + unit(root.normal * std::cos(lean) + aside * std::sin(lean)) * reach;
}

/// Eases each bend that is tighter than `radius`. The ends go on as their roots do.
void ease(Path& path, Vec3 leaving, std::optional<Vec3> arriving, double radius)
{
    const double step = lengthOf(path) / static_cast<double>(path.size() - 1);
    const size_t last = path.size() - 1;
    path[1] = mix(path[1], path[0] + leaving * step, 0.6);
    if (arriving)
        path[last - 1] = mix(path[last - 1], path[last] - *arriving * step, 0.6);
    for (size_t i = 1; i < last; ++i) {
        const Vec3 inward = mix(path[i - 1], path[i + 1], 0.5) - path[i];
        if (const double excess = length(inward) - step * step / (2 * radius); excess > 0)
            path[i] = path[i] + unit(inward) * excess;
    }
}

} // namespace

Path pathOf(const Limb& limb, const Body& body)
{
    const Vec3 from = body.at(seated(limb.from, limb, body)).position;
    const Vec3 to = limb.to ? body.at(seated(*limb.to, limb, body)).position : from;
    const Vec3 outward = directionAt(limb.from.turn);
    Path path;
    for (const Vec3 offset : limb.path) {
        const double share = static_cast<double>(path.size()) / static_cast<double>(limb.path.size() - 1);
        path.push_back(mix(from, to, share) + outward * offset.x + Vec3{0, offset.y, 0} +
                       cross({0, 1, 0}, outward) * offset.z);
    }
    path.front() = from;
    if (limb.to)
        path.back() = to;
    return path;
}

Limb following(Limb limb, std::span<const Vec3> path, const Body& body)
{
    const int steps = std::clamp(static_cast<int>(lengthOf(path) / 5), 6, static_cast<int>(Limb::mostPoints) - 1);
    const Path even = resampled(path, steps);
    limb.path.assign(even.size(), {});
    const Path straight = pathOf(limb, body);
    const Vec3 outward = directionAt(limb.from.turn);
    const auto rounded = [](double value) {
        return std::round(std::clamp(value, -Limb::longest, Limb::longest) * 100) / 100;
    };
    for (size_t i = 1; i + (limb.to ? 1 : 0) < even.size(); ++i) {
        const Vec3 offset = even[i] - straight[i];
        limb.path[i] = {rounded(dot(offset, outward)), rounded(offset.y),
                        rounded(dot(offset, cross({0, 1, 0}, outward)))};
    }
    return limb;
}

Vec2 halfSizeOf(const Limb& limb)
{
    const double half = limb.thickness / 2;
    return limb.kind == Limb::Kind::Strap ? Vec2{0.72 * half, 1.75 * half} : Vec2{half, half};
}

Path spineOf(const Limb& limb, const Body& body, double table, int mostSteps)
{
    const Path drawn = pathOf(limb, body);
    const double whole = lengthOf(drawn);
    const double half = halfSizeOf(limb).x * (limb.kind == Limb::Kind::Spout ? 0.7 : 1);
    const double near = std::min(2 * half + 4, 0.4 * whole);
    const Vec3 first = rootEnd(body.at(seated(limb.from, limb, body)), placeAlong(drawn, near), limb);
    const Vec3 leaving = unit(first - drawn.front());
    Vec3 last = drawn.back();
    std::optional<Vec3> arriving;
    if (limb.to) {
        last = rootEnd(body.at(seated(*limb.to, limb, body)), placeAlong(drawn, whole - near), limb);
        arriving = unit(drawn.back() - last);
    }

    // Each root curves over to meet the drawn line a little way on.
    const auto meeting = [&](Vec3 end, Vec3 root) {
        return std::min(2 * length(end - root) + 3 * half, (limb.to ? 0.45 : 0.7) * whole);
    };
    const auto curveOnto = [&](Vec3 from, Vec3 way, double distance, double onward) {
        const Vec3 to = placeAlong(drawn, distance);
        const double third = length(to - from) / 3;
        return curveThrough(from, from + way * third,
                            to - unitOr(placeAlong(drawn, distance + onward) - to, way) * third, to, 8);
    };
    const double start = std::max(meeting(first, drawn.front()), limb.to ? 0 : length(first - drawn.front()) + half);
    const double end = whole - (limb.to ? meeting(last, drawn.back()) : 0);
    Path path = start < whole ? curveOnto(first, leaving, start, 3) : Path{first, first + leaving * (half + 1)};
    for (int step = 1; start + 3 * step < end; ++step)
        path.push_back(placeAlong(drawn, start + 3 * step));
    if (arriving)
        std::ranges::reverse_copy(curveOnto(last, *arriving * -1, end, -3), std::back_inserter(path));
    else if (start < whole)
        path.push_back(last);

    constexpr int rounds = 8;
    for (int round = 0; round < rounds; ++round) {
        path = resampled(path, std::clamp(static_cast<int>(lengthOf(path) / std::max(2.0, 0.6 * half)), 6, mostSteps));
        for (size_t i = 1; i + (arriving ? 1 : 0) < path.size(); ++i) {
            if (const Body::Gap gap = body.gapAt(path[i]); gap.distance < half + 0.5)
                path[i] = path[i] + gap.outward * (half + 0.5 - gap.distance);
            path[i].y = std::max(path[i].y, table + 1.3 * halfSizeOf(limb).y + 1);
        }
        for (int pass = 0; pass < 10; ++pass)
            ease(path, leaving, arriving, (limb.kind == Limb::Kind::Spout ? 3.4 : 1.7) * half);
    }
    smooth(path, 3);
    path.insert(path.begin(), drawn.front());
    if (limb.to)
        path.push_back(drawn.back());
    return path;
}

} // namespace pottery
