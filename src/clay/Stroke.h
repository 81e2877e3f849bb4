#pragma once

#include "clay/Pot.h"
#include "clay/Technique.h"
#include "clay/Tools.h"

#include <memory>

namespace pottery
{

/// Fingers on the turning clay, from the first that takes hold until the last lets go.
class Stroke
{
public:
    /// `guide` is the full outline of the piece that is being copied, if any.
    Stroke(Form form, Tool tool, const ClaySettings& settings, const Outline& guide = {});

    void hold(int finger, FingerPlace place);
    void lift(int finger) { m_technique->lift(m_clay, finger); }

    /// Moves fingers together, each in a straight line. How a path is cut into moves does not change the pot.
    Resistance move(std::span<const FingerMove> moves);

    [[nodiscard]] const Form& form() const { return m_clay.form(); }
    [[nodiscard]] const Section& section() const { return m_clay.section(); }

private:
    WetClay m_clay;
    std::unique_ptr<Technique> m_technique;
    std::vector<FingerMove> m_moves;
};

} // namespace pottery
