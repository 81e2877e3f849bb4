#pragma once

#include "clay/Camera.h"
#include "clay/Contacts.h"
#include "clay/History.h"
#include "clay/Stroke.h"

#include <map>

namespace pottery
{

/// The pot on the wheel as fingers on a screen work it, with its history of strokes.
class Throwing : public Touchable
{
public:
    explicit Throwing(Form form = startingCylinder());

    /// These apply from the next stroke on.
    Camera camera;
    Tool tool = Tool::Hand;
    ClaySettings settings;

    [[nodiscard]] const Form& form() const { return m_stroke ? m_stroke->form() : m_history.current(); }
    [[nodiscard]] const Section& section() const { return m_stroke ? m_stroke->section() : m_section; }
    [[nodiscard]] Resistance resistance() const { return m_resistance; }
    [[nodiscard]] bool canUndo() const { return m_history.canUndo(); }
    [[nodiscard]] bool canRedo() const { return m_history.canRedo(); }

    bool take(int finger, Vec2 at) override;
    void drag(std::span<const Touch> fingers) override;
    void letGo(int finger) override;

    /// These are for between strokes. Replacing the form can be undone.
    void replace(Form form);
    void forgetStrokes() { m_history = History(form()); }
    void undo();
    void redo();

private:
    /// Maps a finger's pixels to millimetres. It is fixed when the finger lands.
    struct Grip {
        Vec2 pixel;
        FingerPlace place;
        /// Millimetres across and up for each pixel right and down.
        Vec2 scale;
        bool hasMoved = false;
    };

    History<Form> m_history;
    Section m_section;
    std::optional<Stroke> m_stroke;
    std::map<int, Grip> m_grips;
    Resistance m_resistance = Resistance::None;
};

} // namespace pottery
