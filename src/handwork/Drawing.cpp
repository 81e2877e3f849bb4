#include "handwork/Gestures.h"

#include "mesh/Spine.h"

namespace pottery
{

namespace
{

/// A line is a limb once it has been this far from the wall, and is stuck on again once it is this near.
constexpr double leastReach = 9;
constexpr double stickingGap = 7;

Anchor onOuterWall(const Body& body, Vec3 place)
{
    const Anchor anchor = body.nearest(place).anchor;
    return {std::clamp(anchor.along, 1.0, 2.0), anchor.turn};
}

/// Clay is not as shaky as a hand.
Limb finished(Limb limb, Path path, const Body& body)
{
    const double whole = lengthOf(path);
    path = resampled(path, std::max(4, static_cast<int>(whole / 3)));
    smooth(path, 10);
    const double size = std::sqrt(2 * body.widest() * body.crest().height);
    limb.thickness = limb.kind == Limb::Kind::Spout ? std::clamp(0.19 * size, 14.0, 28.0)
                                                    : std::clamp(std::min(0.085 * size, 3 + 0.09 * whole), 6.0, 16.0);
    return following(limb, path, body);
}

/// What is drawn beside the pot lies in the plane of its axis, from where the line leaves the silhouette.
std::optional<Limb> drawnBeside(const Landing& landing, std::span<const Vec2> pixels, Limb::Kind kind)
{
    const Body& body = landing.vessel.body;
    Path path;

    size_t back = 0; // how much of the path there was when it came back
    double reach = 0;
    double whole = 0;
    for (const Vec2 pixel : pixels) {
        const Vec3 place = landing.onPlane(pixel);
        const double gap = body.gapAt(place).distance;
        if (reach < leastReach && gap <= 0) {
            path.clear();
            whole = 0;
        }
        whole += path.empty() ? 0 : length(place - path.back());
        if (whole > Limb::longest)
            break;
        path.push_back(place);
        reach = std::max(reach, gap);

        if (gap > stickingGap)
            back = 0;
        else if (back == 0 && reach >= leastReach + stickingGap / 2)
            back = path.size();
    }
    if (reach < leastReach || path.size() < 2)
        return std::nullopt;
    // A finger that goes on over the pot has ended its handle where it came back.
    path.resize(std::max<size_t>(back > 0 ? back : path.size(), 2));
    Limb limb{.kind = kind, .from = onOuterWall(body, path.front())};
    path.front() = body.at(limb.from).position;
    if (back > 0 && kind != Limb::Kind::Spout && length(path.back() - path.front()) > 12) {
        limb.to = onOuterWall(body, path.back());
        path.push_back(body.at(*limb.to).position);
    }
    return finished(limb, path, body);
}

/// A handle that is drawn on the face of the pot stands out from it.
std::optional<Limb> drawnOnFace(const Landing& landing, std::span<const Vec2> pixels, Limb::Kind kind)
{
    const Body& body = landing.vessel.body;
    std::vector<Body::Place> places;
    Path path;
    for (size_t i = 0; i < pixels.size(); i += 1 + pixels.size() / 40) {
        if (const std::optional<Anchor> anchor = landing.anchorAt(pixels[i]);
            anchor && anchor->along >= 1 && anchor->along <= 2)
            path.push_back(places.emplace_back(body.at(*anchor)).position);
    }
    if (path.size() < 2 || length(path.back() - path.front()) < 20 || lengthOf(path) > Limb::longest / 2)
        return std::nullopt;
    const double whole = lengthOf(path);
    const Limb limb{.kind = kind, .from = places.front().anchor, .to = places.back().anchor};
    path = resampled(path, 24);
    for (int i = 1; i < 24; ++i) {
        const Body::Place wall = body.nearest(path[i]);
        path[i] =
            wall.position + wall.normal * (std::clamp(0.5 * whole, 14.0, 38.0) * std::sqrt(std::sin(pi * i / 24)));
    }
    return finished(limb, path, body);
}

} // namespace

HandGesture drawing(const Landing& landing, Anchor anchor, Limb::Kind kind, ReadyMade ifTapped)
{
    return [&landing, anchor, kind, ifTapped, pixels = std::vector<Vec2>()](Vec2 pixel, bool hasLifted) mutable {
        constexpr size_t mostPixels = 1500;
        const double stride = 2 / landing.camera.pixelSizeAt({});
        if (pixels.empty())
            pixels.push_back(pixel);
        while (length(pixel - pixels.back()) >= stride && pixels.size() < mostPixels)
            pixels.push_back(pixels.back() + unit(pixel - pixels.back()) * stride);
        std::optional<Limb> limb = drawnBeside(landing, pixels, kind);
        if (!limb && kind != Limb::Kind::Spout)
            limb = drawnOnFace(landing, pixels, kind);
        if (!limb && hasLifted) {
            limb = std::get<Limb>(readyMade(ifTapped, landing.vessel.body, anchor.turn, anchor.along));
            limb->kind = limb->kind == Limb::Kind::Coil ? kind : limb->kind;
        }
        Handwork handwork = landing.handwork;
        if (limb) {
            limb->id = landing.freeId;
            handwork.add(*limb);
        }
        return handwork;
    };
}

} // namespace pottery
