#pragma once

#include "clay/RibLine.h"
#include "clay/Technique.h"

namespace pottery
{

/// A finger runs up or down beside the pot, and the wall goes where it goes. The rib is towed behind the finger as on
/// a string, which evens out a shaky hand. Near a guide, it is drawn onto that.
class Rib : public Technique
{
public:
    /// The length of the string, in millimetres.
    static constexpr double lag = 10;

    Rib(const Form& start, const Outline& guide);

    void hold(WetClay& clay, int finger, FingerPlace place) override;
    Resistance move(WetClay& clay, std::span<const FingerMove> moves) override;
    void lift(WetClay& clay, int finger) override;

private:
    struct Finger {
        int id = 0;
        FingerPlace landing;
        FingerPlace place;
        FingerPlace rib;
        RibLine line;
        /// Both grow from 0 to 1: as it leaves its landing, so that a tap does nothing, and as it nears the guide's
        /// rim.
        double weight = 0;
        double atGuideRim = 0;
    };

    [[nodiscard]] Point guided(Point point) const;
    [[nodiscard]] double nearness(Point a, Point b) const;
    [[nodiscard]] RibLine lineFrom(Point point) const;
    /// A pass that ends is laid on `wall`.
    void draw(Finger& finger, FingerPlace place, Outline& wall, const ClaySettings& settings) const;
    void lay(const Finger& finger, Outline& wall, const ClaySettings& settings) const;
    /// False if the clay is not enough, and the wall has gone only part of the way.
    bool show(WetClay& clay) const;

    Form m_start;
    /// With the passes that have ended.
    Outline m_wall;
    Outline m_guide;
    /// How near the guide a finger is drawn to it.
    double m_tolerance = 0;
    bool m_hasReachedGuideRim = false;
    std::vector<Finger> m_fingers;
};

} // namespace pottery
