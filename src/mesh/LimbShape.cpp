#include "mesh/Parts.h"

#include "clay/Noise.h"
#include "mesh/Spine.h"

namespace pottery
{

namespace
{

/// Where a ring is, which way the part runs there, and which way its width lies.
struct Frame {
    Vec3 middle;
    Vec3 way;
    Vec3 wide;

    /// A ring begins inside the loop, where its seam is least seen.
    [[nodiscard]] Vec3 at(Vec2 offset) const { return middle + cross(wide, way) * offset.x + wide * offset.y; }
    [[nodiscard]] Frame onward(double distance) const { return {middle + way * distance, way, wide}; }
};

/// A strap lies flat round its loop, and does not twist.
std::vector<Frame> framesAlong(const Path& spine)
{
    Vec3 wide;
    for (size_t i = 2; i < spine.size(); ++i)
        wide = wide + cross(spine[i - 1] - spine[0], spine[i] - spine[0]);
    wide = unitOr(wide * -1, directionAt(turnOf(spine[0]) + 0.25));
    std::vector<Frame> frames;
    for (size_t i = 0; i < spine.size(); ++i) {
        const Vec3 before = i > 0 ? unitOr(spine[i] - spine[i - 1], {}) : Vec3{};
        const Vec3 after = i + 1 < spine.size() ? unitOr(spine[i + 1] - spine[i], {}) : Vec3{};
        const Vec3 way = unitOr(before + after, {0, 1, 0});
        wide = unitOr(wide - way * dot(wide, way), unitOr(cross(way, {0.6, 0, 0.8}), {0, 1, 0}));
        frames.push_back({spine[i], way, wide});
    }
    return frames;
}

/// A pulled strap has the groove of a thumb down its back.
Path ringAt(const Frame& frame, Vec2 half, int around, bool isGrooved = false)
{
    Path ring;
    for (int column = 0; column < around; ++column) {
        const double across = std::sin(2 * pi * column / around);
        const double out = std::cos(2 * pi * column / around);
        const double fullness = !isGrooved ? 1 : 1 + 0.55 * across * across - (out < 0 ? 0.4 * std::pow(out, 6) : 0);
        ring.push_back(frame.at({half.x * out * fullness, half.y * across}));
    }
    return ring;
}

/// The rings from the wall up to, but without, a part's first free ring.
struct Root {
    std::vector<Path> rings;
    std::vector<Body::Place> onWall;
};

/// Each column comes down along `inward`, and curves out over the wall by `spread`, and by `tail` more below.
Root rootOf(const Path& ring, Vec3 inward, const Body& body, double spread, double tail = 0,
            Body::Face face = Body::Face::Outer)
{
    Vec3 middle;
    for (const Vec3 point : ring)
        middle = middle + point * (1.0 / static_cast<double>(ring.size()));
    const double longestStep = length(ring.front() - middle) + 6;
    Root root{std::vector<Path>(PartShape::filletRings)};
    for (const Vec3 point : ring) {
        Vec3 corner = point;
        Body::Place wall;
        for (int step = 0; step < 3; ++step) {
            wall = body.nearest(corner, face);
            const double steepness =
                std::max(0.45, std::abs(dot(inward, wall.normal))) * (face == Body::Face::Outer ? 1 : -1);
            corner = corner + inward * std::clamp(dot(corner - wall.position, wall.normal) / steepness, -longestStep,
                                                  longestStep);
        }
        wall = body.nearest(corner, face);
        const Vec3 away = point - middle -
                          inward * (dot(point - middle, wall.normal) /
                                    (std::copysign(0.2, dot(inward, wall.normal)) + dot(inward, wall.normal)));
        const Vec3 outward = unitOr(away - wall.normal * dot(away, wall.normal), {});
        const Body::Place edge =
            body.nearest(wall.position + outward * (spread + tail * std::pow(std::max(0.0, -outward.y), 4)), face);
        // On a rounded wall, the straight way from the edge would run under the surface.
        const Vec3 knee =
            wall.position + wall.normal * (0.05 + std::max(0.0, dot(wall.position - edge.position, wall.normal)) / 4);
        for (int index = 0; index < PartShape::filletRings; ++index) {
            const double t = static_cast<double>(index) / PartShape::filletRings;
            root.rings[index].push_back(mix(mix(edge.position, knee, t), mix(knee, point, t), t));
        }
        root.onWall.push_back(edge);
    }
    return root;
}

void append(PartShape& shape, const Path& ring)
{
    shape.points.insert(shape.points.end(), ring.begin(), ring.end());
}

void beginAt(PartShape& shape, Root root)
{
    for (const Path& ring : root.rings)
        append(shape, ring);
    shape.firstRoot = std::move(root.onWall);
}

void endAt(PartShape& shape, Root root)
{
    for (auto ring = root.rings.rbegin(); ring != root.rings.rend(); ++ring)
        append(shape, *ring);
    shape.lastRoot = std::move(root.onWall);
}

double shareOf(size_t index, size_t count)
{
    return static_cast<double>(index) / static_cast<double>(count - 1);
}

/// The share of its thickness that a handle has. It is pulled from its upper root, which stays thick, and thins as it
/// goes. `descent` is 1 if it ends well below where it begins, -1 if well above, and 0 if level.
double pulledShare(double share, double descent)
{
    const double fromMiddle = 2 * share - 1;
    return 0.92 + 0.2 * fromMiddle * fromMiddle - descent * (0.14 * fromMiddle + 0.06 * std::pow(fromMiddle, 3));
}

/// Fingers leave it a little thicker here and broader there. `along` is in millimetres.
Vec2 fingered(Vec2 half, double along, int id)
{
    const Vec3 cell{along / 22, 0.4, id % 64 + 0.5};
    return {half.x * (1 + 0.1 * noise(cell, 1)), half.y * (1 + 0.06 * noise(cell, 2))};
}

void buildHandle(PartShape& shape, const Limb& limb, const Body& body)
{
    const std::vector<Frame> frames = framesAlong(shape.spine);
    const Vec2 half = halfSizeOf(limb);
    const bool isStrap = limb.kind == Limb::Kind::Strap;
    const double spread = std::clamp(0.4 * limb.thickness, 2.0, 7.0);
    const double tail = limb.kind == Limb::Kind::Lug ? 0 : 0.8 * limb.thickness;
    const size_t last = frames.size() - (limb.to ? 2 : 1);
    const double drop = shape.spine.front().y - shape.spine.back().y;
    const bool falls = limb.to && drop > limb.thickness;
    const bool rises = limb.to && -drop > limb.thickness;
    const double descent = std::clamp(drop / (4 * limb.thickness), -1.0, 1.0);
    const double whole = lengthOf(shape.spine);
    Vec2 size;
    for (size_t i = 1; i <= last; ++i) {
        const double share = shareOf(i - 1, last);
        size = fingered(half * (limb.to ? pulledShare(share, descent) : mix(1.2, 0.45, share)), share * whole, limb.id);
        const Path ring = ringAt(frames[i], size, shape.around, isStrap);
        if (i == 1)
            beginAt(shape, rootOf(ring, frames.front().way * -1, body, spread, rises ? tail : 0));
        append(shape, ring);
        if (i == last && limb.to)
            endAt(shape, rootOf(ring, frames.back().way, body, spread, falls ? tail : 0));
    }
    for (int step = 1; step <= 3 && !limb.to; ++step) {
        const double angle = pi / 6 * step;
        append(shape, ringAt(frames.back().onward(1.2 * size.x * std::sin(angle)),
                             size * (step < 3 ? std::cos(angle) : 0), shape.around, isStrap));
    }
}

void buildSpout(PartShape& shape, const Limb& limb, const Body& body)
{
    const std::vector<Frame> frames = framesAlong(shape.spine);
    const double base = limb.thickness / 2;
    const double tip = std::min(base, std::max(0.48 * base, 4.6));
    const double wall = std::min(2.6, 0.42 * tip);
    const auto radiusAt = [&](size_t i) {
        const double share = shareOf(i - 1, frames.size() - 1);
        return mix(tip, base, std::pow(1 - share, 3) * (1 + 2.4 * share));
    };
    const auto circle = [&](const Frame& frame, double radius) {
        return ringAt(frame, {radius, radius}, shape.around);
    };
    const auto boreAt = [&](size_t i) { return std::min(radiusAt(i) - wall, mix(tip, base, 0.25) - wall); };
    const Vec3 inward = frames.front().way * -1;
    beginAt(shape, rootOf(circle(frames[1], base), inward, body, 5.5));
    for (size_t i = 1; i < frames.size(); ++i)
        append(shape, circle(frames[i], radiusAt(i)));
    append(shape, circle(frames.back().onward(0.45 * wall), tip - 0.25 * wall));
    shape.crest = shape.rings();
    append(shape, circle(frames.back().onward(0.45 * wall), tip - 0.75 * wall));
    for (size_t i = frames.size() - 1; i > 0; --i)
        append(shape, circle(frames[i], boreAt(i)));

    // Inside, a thin collar lies on the wall and hides the edge of the hole.
    Root collar = rootOf(circle(frames.front(), boreAt(1)), inward, body, 7, 0, Body::Face::Inner);
    const Root mouth = rootOf(circle(frames.front(), boreAt(1)), inward, body, 0, 0, Body::Face::Inner);
    for (int index = 1; index < PartShape::filletRings; ++index) {
        for (int column = 0; column < shape.around; ++column) {
            const Body::Place& edge = mouth.onWall[column];
            const double share = std::min(1.0, index / (PartShape::filletRings - 2.0));
            const double proud = index + 1 < PartShape::filletRings ? 0.2 + 0.4 * share : -0.5;
            collar.rings[index][column] =
                mix(collar.onWall[column].position, edge.position, share) + edge.normal * proud;
        }
    }
    endAt(shape, std::move(collar));
}

} // namespace

PartShape shapeOf(const Limb& limb, const Body& body, double table, int mostSteps)
{
    const bool isSpout = limb.kind == Limb::Kind::Spout;
    PartShape shape{.kind = isSpout ? PartShape::Kind::Spout : PartShape::Kind::Handle,
                    .number = firstPartOf(limb.id),
                    .spine = spineOf(limb, body, table, mostSteps),
                    .girth = limb.thickness * (isSpout ? 0.35 : 0.55)};
    (isSpout ? buildSpout : buildHandle)(shape, limb, body);
    for (Vec3& point : shape.points)
        point.y = std::max(point.y, table + 0.3);
    return shape;
}

PartShape shapeOf(const Feet& feet, const Body& body)
{
    // Feet go under the belly if that is wider than the base, and else under the base.
    const std::span<const Point> wall = body.surface().section().of(Part::OuterWall);
    const double base = radiusAt(wall, 2);
    const double half = std::min(std::clamp(0.13 * body.widest() + 0.08 * feet.length, 5.0, 18.0), 0.3 * body.widest());
    const Point belly = *std::ranges::find_if(
        wall, [&](Point point) { return point.radius >= std::min(0.64 * body.widest(), widestRadius(wall)); });
    const bool isUnderBelly = belly.radius > base && belly.height < 0.6 * body.widest();
    const double radius = isUnderBelly ? half : std::min(half, 0.33 * base);
    const Body::Place root =
        body.nearest(body.warp()(placeOf(isUnderBelly ? belly : Point{base - 1.35 * radius, 0}, feet.turn)));

    const Vec3 outward = directionAt(feet.turn);
    const double drop = root.position.y + feet.length;
    const Vec3 way = unit(Vec3{0, -1, 0} + root.normal * 0.6);
    const double lean = length(cross(way, root.normal));
    const Vec3 top = root.position + way * std::min(1.3 * radius * lean + 4, 0.55 * drop);
    const Vec3 sole{top.x + 0.16 * drop * outward.x, -feet.length, top.z + 0.16 * drop * outward.z};
    const double left = top.y - sole.y;
    PartShape shape{.kind = PartShape::Kind::Foot,
                    .number = firstFootPart,
                    .spine = curveThrough(top, top + way * (left / 3), sole + Vec3{0, left / 2, 0}, sole, 9),
                    .girth = 0.8 * radius};
    const Vec3 wide = cross({0, 1, 0}, outward);
    const auto circle = [&](Vec3 middle, double size, double level) {
        return ringAt({middle, unit(mix(way, Vec3{0, -1, 0}, level)), wide}, {size, size}, shape.around);
    };
    const double mostTilt = std::min(1.0, left / (1.5 * radius)); // a short foot has no room for slanting rings
    beginAt(shape, rootOf(circle(top, radius, 1 - mostTilt), way * -1, body, 0.45 * radius));
    // A long foot is a leg, which narrows to an ankle and spreads outward again into a paw.
    const double legginess = smoothstep(8, 30, left);
    const double ankle = radius * mix(0.85, 0.5, legginess);
    const double paw = 0.22 * radius * legginess;
    for (size_t i = 0; i + 1 < shape.spine.size(); ++i) {
        const double share = shareOf(i, shape.spine.size());
        const double spread = paw * smoothstep(0.62, 0.88, share);
        append(shape, circle(shape.spine[i] + outward * spread, mix(radius, ankle, smoothstep(0, 0.7, share)) + spread,
                             mix(1 - mostTilt, 1.0, std::min(1.0, 1.5 * share))));
    }
    for (const double size : {0.9, 0.6, 0.0})
        append(shape, circle(sole + outward * paw, size * (ankle + paw), 1));
    return shape;
}

} // namespace pottery
