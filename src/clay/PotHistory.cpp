#include "clay/PotHistory.h"

namespace pottery
{

PotHistory::PotHistory(Pot pot) : m_pot(std::move(pot)), m_section(m_pot.form.section()) {}

bool PotHistory::canUndo(UndoGroup group) const
{
    return std::ranges::find(m_done, group, &Step::group) != m_done.end();
}

bool PotHistory::canRedo(UndoGroup group) const
{
    return std::ranges::find(m_undone, group, &Step::group) != m_undone.end();
}

void PotHistory::record(Step step)
{
    const UndoGroup group = step.group;
    if (!perform(step) || group == UndoGroup::None)
        return;
    m_undone.remove_if([&](const Step& undone) { return undone.group == group; });
    m_done.push_front(std::move(step));
    int steps = 0;
    m_done.remove_if([&](const Step& done) { return done.group == group && ++steps > mostSteps; });
}

void PotHistory::moveLatest(UndoGroup group, Steps& from, Steps& to)
{
    const auto latest = std::ranges::find(from, group, &Step::group);
    if (latest == from.end())
        return;
    perform(*latest);
    to.splice(to.begin(), from, latest);
}

bool PotHistory::perform(const Step& step)
{
    const Pot before = m_pot;
    step.swapWith(m_pot);
    if (m_pot.form != before.form)
        m_section = m_pot.form.section();
    return m_pot != before;
}

} // namespace pottery
