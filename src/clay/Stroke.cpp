#include "clay/Stroke.h"

#include "clay/Finishing.h"
#include "clay/Pushing.h"
#include "clay/Rib.h"

namespace pottery
{
namespace
{

/// No finger is further than this from the wheel. It bounds the work that one wild event can cause.
FingerPlace nearby(FingerPlace place)
{
    constexpr double farthest = 1500;
    return {std::clamp(place.across, -farthest, farthest), std::clamp(place.height, -farthest, farthest)};
}

std::unique_ptr<Technique> techniqueOf(Tool tool, const WetClay& clay, const Outline& guide)
{
    switch (tool) {
    case Tool::Rib:
        return std::make_unique<Rib>(clay.form(), guide);
    case Tool::Pull:
    case Tool::Rim:
    case Tool::Trim:
        return std::make_unique<Finishing>(tool, clay.form());
    default:
        return std::make_unique<Pushing>(tool);
    }
}

} // namespace

Stroke::Stroke(Form form, Tool tool, const ClaySettings& settings, const Outline& guide)
    : m_clay(std::move(form), settings), m_technique(techniqueOf(tool, m_clay, guide))
{
}

void Stroke::hold(int finger, FingerPlace place)
{
    m_technique->hold(m_clay, finger, nearby(place));
}

Resistance Stroke::move(std::span<const FingerMove> moves)
{
    m_moves.clear();
    for (const FingerMove& move : moves)
        m_moves.push_back({move.finger, nearby(move.to)});
    return m_technique->move(m_clay, m_moves);
}

} // namespace pottery
