#include "clay/Throwing.h"

#include "clay/Picking.h"

namespace pottery
{

bool Throwing::take(int finger, Vec2 at)
{
    const auto hit = pickNear([this](const Ray& ray) { return pick(section().points, ray); }, camera, at);
    if (!hit)
        return false;

    const Vec3 axis{0, hit->y, 0};
    const double pixelSize = camera.pixelSizeAt(axis);
    if (pixelSize <= 0)
        return false;
    // Looking down foreshortens the axis. From right above, a drag up the screen still raises the wall.
    const double uprightness = std::max(0.5, camera.up.y);
    const Grip grip{.pixel = at,
                    .place = {(at.x - camera.project(axis).x) * pixelSize, hit->y},
                    .scale = {pixelSize, -pixelSize / uprightness}};
    if (!m_stroke)
        m_stroke.emplace(m_history.pot().form, tool, settings);
    m_stroke->hold(finger, grip.place);
    m_grips[finger] = grip;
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
        moves.push_back(
            {finger.id, {grip.place.across + travel.x * grip.scale.x, grip.place.height + travel.y * grip.scale.y}});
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
