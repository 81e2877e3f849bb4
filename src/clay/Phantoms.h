#pragma once

#include "clay/Vec.h"

#include <deque>
#include <map>

namespace pottery
{

/// Tells a visitor's touches from those that a faulty screen makes up, which jitter or strike in one place.
class Phantoms
{
public:
    /// A finger does not land within three pixels of one spot so many times running.
    static constexpr int mostRepeats = 20;

    /// Each is true if a visitor did it.
    bool landed(int contact, Vec2 at);
    bool moved(int contact, Vec2 at);
    void lifted(int contact) { m_resting.erase(contact); }
    void cancelled() { m_resting.clear(); }

private:
    struct Spot {
        Vec2 at;
        int landings = 0;
    };

    std::map<int, Vec2> m_resting;
    /// The latest first.
    std::deque<Spot> m_spots;
};

} // namespace pottery
