#pragma once

#include "clay/Technique.h"
#include "clay/Tools.h"

namespace pottery
{

/// The hand, fingertip and edge push the wall sideways and draw the whole pot up or down. The sponge rubs it.
class Pushing : public Technique
{
public:
    explicit Pushing(Tool tool) : m_tool(tool) {}

    void hold(WetClay& clay, int finger, FingerPlace place) override;
    Resistance move(WetClay& clay, std::span<const FingerMove> moves) override;
    void lift(WetClay& clay, int finger) override;

private:
    /// A finger pushes only while it is ahead of the clay. So two fingers on one ring share the work, and a finger
    /// that ran on past a limit picks the wall up again where it left it.
    struct Finger {
        int id = 0;
        FingerPlace place;
        FingerPlace goal;
        /// Where the neck above it began when it landed, as a share of the height. It leaves that alone.
        double neck = 0;
        double outwardLead = 0;
        double upwardLead = 0;
        double outwardStep = 0;
        double upwardStep = 0;
    };

    static void stepOn(std::vector<Finger>& fingers, int stepsLeft, double touchPower);
    bool workAsClayAllows(WetClay& clay);
    void work(Outline& outline, std::vector<Finger>& fingers, double outwardShare, double upwardShare,
              const ClaySettings& settings) const;
    bool adopt(WetClay& clay, Outline outline, std::vector<Finger> fingers);
    [[nodiscard]] Resistance limitMet(const Form& form, const ClaySettings& settings) const;

    Tool m_tool;
    std::vector<Finger> m_fingers;
};

} // namespace pottery
