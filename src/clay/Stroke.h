#pragma once

#include "clay/Pot.h"
#include "clay/Tools.h"

namespace pottery
{

/// Where a finger is, in millimetres, as the visitor sees the pot.
struct FingerPlace {
    /// To the right of the axis, or to its left if negative.
    double across = 0;
    double height = 0;
};

struct FingerMove {
    int finger = 0;
    FingerPlace to;
};

/// Why the clay did not follow the last move.
enum class Resistance { None, ThinWall, Widest, Narrowest, Tallest, Lowest };

/// Fingers on the turning clay, from the first that takes hold until the last lets go.
class Stroke
{
public:
    Stroke(Form form, Tool tool, const ClaySettings& settings);

    void hold(int finger, FingerPlace place);
    void lift(int finger);

    /// Moves fingers together, each in a straight line. How a path is cut into moves does not change the pot.
    Resistance move(std::span<const FingerMove> moves);

    [[nodiscard]] const Form& form() const { return m_form; }
    [[nodiscard]] const Section& section() const { return m_section; }

private:
    /// A finger pushes only while it is ahead of the clay. So two fingers on one ring share the work, and a finger
    /// that ran on past a limit picks the wall up again where it left it.
    struct Finger {
        int id = 0;
        FingerPlace place;
        FingerPlace goal;
        double outwardLead = 0;
        double upwardLead = 0;
        double outwardStep = 0;
        double upwardStep = 0;
    };

    void stepOn(std::vector<Finger>& fingers, int stepsLeft) const;
    bool workAsClayAllows();
    void work(Outline& outline, std::vector<Finger>& fingers, double outwardShare, double upwardShare) const;
    bool adopt(Outline outline, std::vector<Finger> fingers);
    [[nodiscard]] Resistance limitMet() const;

    Form m_form;
    Section m_section;
    Tool m_tool;
    ClaySettings m_settings;
    std::vector<Finger> m_fingers;
};

} // namespace pottery
