#pragma once

#include "clay/Contacts.h"
#include "clay/PotHistory.h"
#include "handwork/Adjustment.h"
#include "handwork/Gestures.h"

namespace pottery
{

/// A finger, or a button, that does handwork on a pot that stands still. Each gesture or press becomes one edit.
class Building : public Touchable
{
public:
    enum class Tool { Handle, Spout, Lid, Feet, Dent, Wave, Flatten, Lobes, Flutes, Line, Comb, Stamp, Relief };

    explicit Building(PotHistory& history) : m_history(history) {}

    /// In the pot's frame, but for the wheel's turning, which is a share of a turn.
    Camera camera;
    double wheelTurn = 0;
    /// A lid that is held up is out of reach.
    bool lidIsOff = false;
    Tool tool = Tool::Handle;
    /// For the next handle, figure, and dent or cut.
    bool makesStraps = false;
    Cut::Figure figure = Cut::Figure::Flower;
    int repeat = 1;
    /// What the piece that is being copied has. A tap gives that in place of the usual one.
    std::vector<Addition> wanted;

    /// With the gesture that is under way.
    [[nodiscard]] const Handwork& handwork() const { return m_working ? *m_working : m_history.pot().handwork; }
    [[nodiscard]] bool isWorking() const { return m_working.has_value(); }
    /// The last thing that was asked for would have been more than a pot may have.
    [[nodiscard]] bool wasRefused() const { return m_wasRefused; }
    void forgetRefusal() { m_wasRefused = false; }

    /// Adds it, in place of the last one if that has not been touched since, and takes up its tool.
    void place(ReadyMade kind);
    /// Makes one cut with the tool, on the side that faces the visitor.
    void placeCut();
    /// Makes the chosen handle, and the next, a strap or a coil.
    void setStraps(bool areStraps);

    /// The addition that the others work on: the tool's that was last made or touched. For a carving tool, it is the
    /// last cut instead, if that tool made it.
    [[nodiscard]] std::optional<size_t> chosen() const;
    [[nodiscard]] bool hasChosenCut() const;
    [[nodiscard]] Repeats repeats() const;
    void adjust(const Adjustment& change);
    void removeChosen();

    [[nodiscard]] static Tool toolFor(const Addition& addition);

    bool take(int finger, Vec2 at) override;
    void drag(std::span<const Touch> fingers) override;
    void letGo(int finger) override;

private:
    [[nodiscard]] Camera turnedCamera() const;
    [[nodiscard]] Cut blankCut() const;
    [[nodiscard]] HandGesture gestureAt(const Landing& landing, Vec2 pixel, MeshPicker::Hit hit);
    void follow(bool hasLifted);
    void commit(Handwork handwork);

    PotHistory& m_history;
    std::unique_ptr<Landing> m_landing;
    HandGesture m_gesture;
    int m_finger = 0;
    Vec2 m_pixel;
    std::optional<Handwork> m_working;
    /// The id of the limb that was last touched, until another is made.
    int m_touched = 0;
    std::optional<Addition> m_lastPlaced;
    bool m_wasRefused = false;
};

} // namespace pottery
