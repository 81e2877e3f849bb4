#pragma once

#include "clay/Camera.h"
#include "clay/Contacts.h"
#include "clay/PotHistory.h"
#include "clay/Ripples.h"
#include "clay/Stroke.h"

#include <map>

namespace pottery
{

/// Fingers on a screen that shape the pot on the wheel. Each stroke becomes one edit.
class Throwing : public Touchable
{
public:
    explicit Throwing(PotHistory& history) : m_history(history) {}

    /// These apply from the next stroke on.
    Camera camera;
    Tool tool = Tool::Hand;
    ClaySettings settings;
    /// The full outline of the piece that is being copied, if any.
    Outline guide;

    /// With the stroke that is under way.
    [[nodiscard]] const Form& form() const { return m_stroke ? m_stroke->form() : m_history.pot().form; }
    [[nodiscard]] const Section& section() const { return m_stroke ? m_stroke->section() : m_history.section(); }
    [[nodiscard]] Resistance resistance() const { return m_resistance; }
    [[nodiscard]] const Ripples& ripples() const { return m_ripples; }

    /// True if the ripples may have changed.
    bool advance(double seconds);

    bool take(int finger, Vec2 at) override;
    void drag(std::span<const Touch> fingers) override;
    void letGo(int finger) override;

private:
    /// Maps a finger's pixels to millimetres from where it landed. A rib is simply where it is seen.
    struct Grip {
        Vec2 pixel;
        FingerPlace place;
        /// Millimetres across and up for each pixel right and down.
        Vec2 scale;
        bool hasMoved = false;
        double height = 0;
    };

    [[nodiscard]] std::optional<Grip> gripOnClay(Vec2 pixel) const;
    [[nodiscard]] std::optional<Grip> gripBesideClay(Vec2 pixel) const;

    PotHistory& m_history;
    std::optional<Stroke> m_stroke;
    Tool m_strokeTool = Tool::Hand;
    std::map<int, Grip> m_grips;
    Ripples m_ripples;
    Resistance m_resistance = Resistance::None;
};

} // namespace pottery
