#include "clay/Phantoms.h"

#include "clay/Contacts.h"

namespace pottery
{

bool Phantoms::landed(int contact, Vec2 at)
{
    constexpr size_t mostSpots = 8;
    m_resting[contact] = at;
    Spot spot{at};
    const auto known =
        std::ranges::find_if(m_spots, [&](Spot each) { return length(each.at - at) <= Contacts::jitter; });
    if (known != m_spots.end()) {
        spot = *known;
        m_spots.erase(known);
    }
    spot.landings = std::min(spot.landings, mostRepeats) + 1;
    m_spots.push_front(spot);
    if (m_spots.size() > mostSpots)
        m_spots.pop_back();
    return spot.landings <= mostRepeats;
}

bool Phantoms::moved(int contact, Vec2 at)
{
    Vec2& resting = m_resting.try_emplace(contact, at).first->second;
    if (length(at - resting) <= Contacts::jitter)
        return false;
    resting = at;
    return true;
}

} // namespace pottery
