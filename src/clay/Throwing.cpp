#include "clay/Throwing.h"

#include "clay/Picking.h"

namespace pottery
{
namespace
{

/// What a pixel covers of the plane through the axis that faces the camera.
std::optional<FingerPlace> besideAxis(const Camera& camera, Vec2 pixel)
{
    const Vec3 facing = unit(Vec3{camera.position.x, 0, camera.position.z});
    const Ray ray = camera.rayThrough(pixel);
    const double approach = -dot(ray.direction, facing);
    if (!(approach > 0.1))
        return std::nullopt;
    const Vec3 hit = ray.at(dot(ray.origin, facing) / approach);
    return FingerPlace{dot(hit, cross({0, 1, 0}, facing)), hit.y};
}

} // namespace

std::optional<Throwing::Grip> Throwing::gripOnClay(Vec2 pixel) const
{
    const auto hit = pickNear([this](const Ray& ray) { return pick(section().points, ray); }, camera, pixel);
    if (!hit)
        return std::nullopt;

    const Vec3 axis{0, hit->y, 0};
    const double pixelSize = camera.pixelSizeAt(axis);
    if (pixelSize <= 0)
        return std::nullopt;
    // Looking down foreshortens the axis. From right above, a drag up the screen still raises the wall.
    const double uprightness = std::max(0.5, camera.up.y);
    return Grip{.pixel = pixel,
                .place = {(pixel.x - camera.project(axis).x) * pixelSize, hit->y},
                .scale = {pixelSize, -pixelSize / uprightness}};
}

std::optional<Throwing::Grip> Throwing::gripBesideClay(Vec2 pixel) const
{
    constexpr double beside = 60;
    constexpr double beyondEnds = 35;
    const std::optional<FingerPlace> place = besideAxis(camera, pixel);
    const auto isNear = [&](const Outline& outline) {
        return !outline.empty() && std::abs(place->across) < widestRadius(outline) + beside &&
               place->height > -beyondEnds && place->height < heightOf(outline) + beyondEnds;
    };
    if (!place || !(isNear(form().outline) || isNear(guide)))
        return std::nullopt;
    return Grip{.pixel = pixel, .place = *place};
}

bool Throwing::take(int finger, Vec2 at)
{
    if (!m_stroke)
        m_strokeTool = tool;
    std::optional<Grip> grip = m_strokeTool == Tool::Rib ? gripBesideClay(at) : gripOnClay(at);
    if (!grip)
        return false;
    if (!m_stroke)
        m_stroke.emplace(m_history.pot().form, tool, settings, guide);
    m_stroke->hold(finger, grip->place);
    grip->height = grip->place.height;
    m_ripples.start(grip->height);
    m_grips[finger] = *grip;
    return true;
}

bool Throwing::advance(double seconds)
{
    if (m_grips.empty() && m_ripples.isAtRest())
        return false;
    std::vector<double> heights;
    heights.reserve(m_grips.size());
    for (const auto& [finger, grip] : m_grips)
        heights.push_back(grip.height);
    m_ripples.advance(seconds, form().height(), heights);
    return true;
}

void Throwing::drag(std::span<const Touch> fingers)
{
    if (!m_stroke)
        return;
    std::vector<FingerMove> moves;
    for (const Touch& finger : fingers) {
        Grip& grip = m_grips.at(finger.id);
        const Vec2 travel = finger.at - grip.pixel;
        grip.hasMoved = true;
        const std::optional<FingerPlace> place =
            m_strokeTool == Tool::Rib
                ? besideAxis(camera, finger.at)
                : FingerPlace{grip.place.across + travel.x * grip.scale.x, grip.place.height + travel.y * grip.scale.y};
        if (!place)
            continue;
        grip.height = place->height;
        moves.push_back({finger.id, *place});
    }
    m_resistance = m_stroke->move(moves);
}

void Throwing::letGo(int finger)
{
    if (!m_stroke)
        return;
    m_grips.erase(finger);
    m_stroke->lift(finger);
    // A contact that never moved may be a phantom. It must not join the strokes around it into one.
    if (std::ranges::none_of(m_grips, [](const auto& entry) { return entry.second.hasMoved; })) {
        m_history.apply(Reshape{m_stroke->form()});
        m_resistance = Resistance::None;
    }
    if (m_grips.empty())
        m_stroke.reset();
}

} // namespace pottery
