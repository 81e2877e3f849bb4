#pragma once

#include "clay/Technique.h"
#include "clay/Tools.h"

#include <map>

namespace pottery
{

/// The tools that work on the wall's thickness, the rim and the foot.
class Finishing : public Technique
{
public:
    Finishing(Tool tool, const Form& start);

    void hold(WetClay& clay, int finger, FingerPlace place) override;
    Resistance move(WetClay& clay, std::span<const FingerMove> moves) override;
    void lift(WetClay& clay, int finger) override;

private:
    struct Finger {
        FingerPlace landing;
        FingerPlace place;
    };
    /// How far trimming has gone, from 0 to 1, toward a foot ring of some radius and height.
    struct Cut {
        double share = 0;
        Point ring;
    };

    Resistance turnRim(Form& form, const ClaySettings& settings) const;
    void cutOn(Point finger, double travel, const ClaySettings& settings);
    void trim(Form& form) const;

    Tool m_tool;
    Form m_start;
    std::map<int, Finger> m_fingers;
    /// Of the turned rim, when the fingers that are down began to move it.
    Point m_tip;
    Cut m_cut;
};

} // namespace pottery
