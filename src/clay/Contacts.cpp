#include "clay/Contacts.h"

namespace pottery
{
namespace
{

void release(Contacts::Contact& contact, Contacts::State next, Touchable& clay)
{
    if (contact.state == Contacts::State::Holding)
        clay.letGo(contact.id);
    contact.state = next;
    contact.start = contact.restingAt;
    contact.hasMoved = false;
}

} // namespace

void Contacts::update(std::span<const Touch> touches, Touchable& clay)
{
    std::erase_if(m_contacts, [&](Contact& contact) {
        const bool lifted = std::ranges::find(touches, contact.id, &Touch::id) == touches.end();
        if (lifted)
            release(contact, State::Ignored, clay);
        return lifted;
    });

    std::vector<Touch> dragged;
    for (const Touch& touch : touches) {
        if (!std::isfinite(length(touch.at)))
            continue;
        const auto known = std::ranges::find(m_contacts, touch.id, &Contact::id);
        const bool isNew = known == m_contacts.end();
        Contact& contact = !isNew ? *known
                                  : m_contacts.emplace_back(Contact{
                                        .id = touch.id, .at = touch.at, .start = touch.at, .restingAt = touch.at});
        if (touch.isPalm || (isNew && holding() >= mostFingers))
            release(contact, State::Ignored, clay);
        if (contact.state == State::Ignored || (!isNew && touch.at == contact.at))
            continue;

        const Vec2 from = contact.hasMoved ? contact.at : contact.start;
        contact.at = touch.at;
        contact.hasMoved = contact.hasMoved || length(touch.at - contact.start) > jitter;
        if (length(touch.at - contact.restingAt) > jitter) {
            contact.restingAt = touch.at;
            contact.restingFor = 0;
        }
        if (contact.state != State::Holding && (isNew || contact.hasMoved))
            tryToTake(contact, from, clay);
        if (contact.state == State::Holding && contact.hasMoved)
            dragged.push_back(touch);
    }
    if (!dragged.empty())
        clay.drag(dragged);
}

/// A finger that slides in from outside takes hold where its path reaches the clay, however far apart its events are.
void Contacts::tryToTake(Contact& contact, Vec2 from, Touchable& clay) const
{
    constexpr double stride = 1;
    constexpr double mostSteps = 4000;
    contact.state = State::Free;
    if (holding() >= mostFingers)
        return;
    const int steps = static_cast<int>(std::min(mostSteps, std::ceil(length(contact.at - from) / stride)));
    for (int step = 0; step <= steps; ++step) {
        if (clay.take(contact.id, mix(from, contact.at, static_cast<double>(step) / std::max(steps, 1)))) {
            contact.state = State::Holding;
            return;
        }
    }
}

void Contacts::advance(double seconds, Touchable& clay)
{
    for (Contact& contact : m_contacts) {
        contact.restingFor += seconds;
        if (contact.restingFor >= stuckAfter && (contact.state == State::Holding || contact.state == State::Free))
            release(contact, State::Stuck, clay);
    }
}

void Contacts::interrupt(Touchable& clay)
{
    for (Contact& contact : m_contacts)
        release(contact, State::Ignored, clay);
}

int Contacts::holding() const
{
    return static_cast<int>(std::ranges::count(m_contacts, State::Holding, &Contact::state));
}

} // namespace pottery
