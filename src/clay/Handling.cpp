#include "clay/Handling.h"

namespace pottery
{

bool Handling::take(int finger, Vec2 at)
{
    if (work == nullptr || !work->take(finger, at))
        m_fingers[finger] = at;
    return true;
}

void Handling::drag(std::span<const Touch> fingers)
{
    constexpr double leastSpan = 15;
    const Vec2 middleBefore = middle();
    const double spanBefore = span();
    std::vector<Touch> working;
    for (const Touch& finger : fingers) {
        if (m_fingers.contains(finger.id))
            m_fingers[finger.id] = finger.at;
        else
            working.push_back(finger);
    }
    if (work != nullptr)
        work->drag(working);
    m_move.drag = m_move.drag + middle() - middleBefore;
    m_move.spread *= std::max(span(), leastSpan) / std::max(spanBefore, leastSpan);
}

void Handling::letGo(int finger)
{
    if (m_fingers.erase(finger) == 0 && work != nullptr)
        work->letGo(finger);
}

Vec2 Handling::middle() const
{
    Vec2 sum;
    for (const auto& [id, at] : m_fingers)
        sum = sum + at * (1.0 / static_cast<double>(m_fingers.size()));
    return sum;
}

double Handling::span() const
{
    double sum = 0;
    for (const auto& [id, at] : m_fingers)
        sum += length(at - middle()) / static_cast<double>(m_fingers.size());
    return sum;
}

} // namespace pottery
