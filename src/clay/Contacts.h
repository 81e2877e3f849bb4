#pragma once

#include "clay/Vec.h"

#include <span>
#include <vector>

namespace pottery
{

/// One contact as the touchscreen reports it.
struct Touch {
    int id = 0;
    Vec2 at;
    /// The screen says that it is too large for a finger.
    bool isPalm = false;
};

/// Something that fingers can work on.
class Touchable
{
public:
    virtual ~Touchable() = default;

    /// True if the finger found clay there and now holds it.
    virtual bool take(int finger, Vec2 at) = 0;
    /// Fingers that hold the clay have moved.
    virtual void drag(std::span<const Touch> fingers) = 0;
    virtual void letGo(int finger) = 0;
};

/// Turns what a touchscreen reports into what fingers mean. Palms, jitter, extra contacts and contacts whose release
/// was lost stop here.
class Contacts
{
public:
    static constexpr int mostFingers = 10;
    /// A contact that stays within this many pixels has not moved.
    static constexpr double jitter = 3;
    /// A contact that has not moved for this many seconds is stuck, and lets go until it moves.
    static constexpr double stuckAfter = 8;

    enum class State { Free, Holding, Stuck, Ignored };

    struct Contact {
        int id = 0;
        Vec2 at;
        State state = State::Free;
        /// Where it landed or last let go.
        Vec2 start;
        bool hasMoved = false;
        Vec2 restingAt;
        double restingFor = 0;
    };

    /// `touches` is everything that is down now. A contact left out has been lifted or cancelled.
    void update(std::span<const Touch> touches, Touchable& clay);
    void advance(double seconds, Touchable& clay);
    /// Takes every finger off the clay. Each must be lifted before it works again.
    void interrupt(Touchable& clay);

    [[nodiscard]] std::span<const Contact> all() const { return m_contacts; }
    [[nodiscard]] int holding() const;

private:
    void tryToTake(Contact& contact, Vec2 from, Touchable& clay) const;

    std::vector<Contact> m_contacts;
};

} // namespace pottery
