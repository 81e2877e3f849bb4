#include "knead/Kneading.h"

#include "clay/Picking.h"

namespace pottery
{
namespace
{

/// A tap that is over between two frames still presses for this long.
constexpr double shortestPress = 0.1;
/// Of a longer frame only this much is simulated, so that catching up never makes the next frame long too.
constexpr double longestFrame = 0.25;

} // namespace

bool Kneading::take(int finger, Vec2 at)
{
    std::optional<StarMesh::Hit> last;
    const auto picker = [&](const Ray& ray) -> std::optional<Vec3> {
        const auto hit = m_lump.shape().pick(ray);
        last = hit ? hit : last;
        return hit ? std::optional(hit->place) : std::nullopt;
    };
    if (!pickNear(picker, camera, at) || !last)
        return false;
    const Vec2 reach = camera.project(last->place) - at;
    m_fingers.push_back({finger, reach, at, at, at, at, m_lump.anchorOf(*last)});
    return true;
}

void Kneading::drag(std::span<const Touch> fingers)
{
    for (Finger& finger : m_fingers) {
        const auto touch = std::ranges::find(fingers, finger.id, &Touch::id);
        if (touch != fingers.end() && !finger.isLifted)
            finger.to = touch->at;
    }
}

void Kneading::letGo(int finger)
{
    for (Finger& held : m_fingers)
        held.isLifted = held.isLifted || held.id == finger;
}

bool Kneading::advance(double seconds)
{
    confine(seconds, 0, longestFrame);
    bool hasChanged = false;
    std::vector<Press> presses;
    for (m_sinceStep += seconds; m_sinceStep > Lump::secondsPerStep - 1e-9;) {
        m_sinceStep -= Lump::secondsPerStep;
        std::erase_if(m_fingers, [](const Finger& finger) {
            return finger.isLifted && finger.heldFor >= shortestPress && length(finger.to - finger.stepped) < 0.5;
        });
        presses.clear();
        for (Finger& finger : m_fingers) {
            if (const auto press = pressOf(finger, std::min(1.0, 1 - m_sinceStep / seconds)))
                presses.push_back(*press);
        }
        hasChanged = hasChanged || !presses.empty() || !m_lump.isAtRest();
        m_lump.step(presses, settings);
    }
    for (Finger& finger : m_fingers)
        finger.from = finger.to;
    return hasChanged;
}

std::optional<Press> Kneading::pressOf(Finger& finger, double shareOfFrame) const
{
    constexpr double longestFurrow = 0.8; // further than this, the finger has crossed a gap and not ploughed
    const std::optional<Vec3> before = finger.anchor;
    // A still finger is not picked again, or it would slide down the slope of its own dent.
    if (const Vec2 at = mix(finger.from, finger.to, shareOfFrame); length(at - finger.stepped) > 1e-3) {
        finger.stepped = at;
        if (const auto hit = m_lump.shape().pick(camera.rayThrough(at + finger.reach))) {
            finger.anchor = m_lump.anchorOf(*hit);
            finger.onClay = at;
        } else if (length(at - finger.onClay) > fingerMargin(camera)) {
            finger.anchor.reset();
        }
    }
    finger.heldFor += Lump::secondsPerStep;
    if (!finger.anchor)
        return std::nullopt;
    const Vec3 to = *finger.anchor;
    return Press{before && length(*before - to) < longestFurrow ? *before : to, to,
                 1 - 0.45 * std::exp(-finger.heldFor / 0.2)};
}

} // namespace pottery
