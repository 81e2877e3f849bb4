#pragma once

#include "clay/Camera.h"
#include "clay/Contacts.h"
#include "clay/PotHistory.h"
#include "mesh/MeshPicker.h"
#include "mesh/Vessel.h"

#include <map>

namespace pottery
{

/// Fingers on a screen that decorate the dry pot. All that they do until the last one lifts becomes one edit.
class Painting : public Touchable
{
public:
    enum class Tool { Dip, Brush, Border };

    explicit Painting(PotHistory& history) : m_history(history), m_surface(history.section()) {}

    /// In the pot's frame, but for the wheel's turning, which is a share of a turn.
    Camera camera;
    double wheelTurn = 0;
    /// A lid that is held up is out of reach.
    bool lidIsOff = false;
    /// These apply to the next finger that lands. `width` is the brush's, in millimetres, and also scales a border.
    Tool tool = Tool::Brush;
    Pigment pigment = Pigment::Cobalt;
    double width = 4;
    int motif = 0;

    /// With the marks that are finished.
    [[nodiscard]] const Decoration& decoration() const { return m_working ? *m_working : m_history.pot().decoration; }
    [[nodiscard]] std::vector<SharedMark> inProgress() const;
    /// True once one more mark might be more than a file may hold.
    [[nodiscard]] bool isFull() const;

    bool take(int finger, Vec2 at) override;
    void drag(std::span<const Touch> fingers) override;
    void letGo(int finger) override;
    /// Call this once a frame. On a turning wheel, a finger paints even when it is still.
    void advance(double seconds);

    /// Does at a place on the outer wall what a finger that rests there for a whole turn would.
    void encircle(Point point);

private:
    /// A finger on the screen and the wheel at one moment.
    struct Moment {
        Vec2 pixel;
        double wheelTurn = 0;
    };
    struct Finger {
        Tool tool = Tool::Brush;
        Vec2 pixel;
        Moment sampled;
        std::shared_ptr<Mark> mark;
    };

    /// A point on the body, or on a part.
    struct Spot : BrushPoint {
        int part = 0;
    };
    /// A pot that is not round, as the brush meets it.
    struct Worked {
        std::vector<Addition> additions;
        bool lidIsOff = false;
        Vessel vessel;
        MeshPicker picker;
        std::map<int, Surface> surfaces;
    };

    [[nodiscard]] std::optional<Spot> pointAt(Moment moment, bool orNear = false) const;
    void sample(Finger& finger);
    void brushTo(Finger& finger, Moment moment, int splitsLeft);
    void place(Finger& finger, double along);
    void finish(Finger& finger);
    [[nodiscard]] Decoration& working();
    void followForm();
    void commit();

    PotHistory& m_history;
    Surface m_surface;
    std::unique_ptr<Worked> m_worked;
    /// What fingers that are still down have made of the decoration.
    std::optional<Decoration> m_working;
    std::map<int, Finger> m_fingers;
    size_t m_pointsInProgress = 0;
    double m_sinceSample = 0;
};

} // namespace pottery
