#pragma once

#include "clay/Contacts.h"
#include "knead/Lump.h"

namespace pottery
{

/// The lump on the bench as fingers on a screen work it. Its steps are of a fixed length, whatever the frames' are.
class Kneading : public Touchable
{
public:
    explicit Kneading(Lump lump) : m_lump(std::move(lump)) {}

    /// In the lump's own frame.
    Camera camera;
    KneadSettings settings;

    [[nodiscard]] Lump& lump() { return m_lump; }

    bool take(int finger, Vec2 at) override;
    void drag(std::span<const Touch> fingers) override;
    void letGo(int finger) override;

    /// True if the lump has changed. Fingers are taken to have moved steadily since the last call.
    bool advance(double seconds);
    [[nodiscard]] bool isAtRest() const { return m_fingers.empty() && m_lump.isAtRest(); }

private:
    struct Finger {
        int id = 0;
        /// From the finger to the clay, if it landed just outside.
        Vec2 reach;
        /// On the screen: at the last frame, at this one, at the last step, and when it last found clay.
        Vec2 from;
        Vec2 to;
        Vec2 stepped;
        Vec2 onClay;
        std::optional<Vec3> anchor;
        double heldFor = 0;
        bool isLifted = false;
    };

    std::optional<Press> pressOf(Finger& finger, double shareOfFrame) const;

    Lump m_lump;
    std::vector<Finger> m_fingers;
    double m_sinceStep = 0;
};

} // namespace pottery
