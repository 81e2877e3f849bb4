#pragma once

#include "clay/Contacts.h"

#include <map>
#include <utility>

namespace pottery
{

/// Fingers that move a pot about instead of changing it.
class Handling : public Touchable
{
public:
    /// If there is one, it is offered each finger first.
    Touchable* work = nullptr;

    struct Move {
        /// In pixels.
        Vec2 drag;
        /// By how much two or more fingers have spread.
        double spread = 1;
    };

    /// How the fingers have moved since this was last asked.
    Move takeMove() { return std::exchange(m_move, {}); }

    bool take(int finger, Vec2 at) override;
    void drag(std::span<const Touch> fingers) override;
    void letGo(int finger) override;

private:
    [[nodiscard]] Vec2 middle() const;
    [[nodiscard]] double span() const;

    std::map<int, Vec2> m_fingers;
    Move m_move;
};

} // namespace pottery
