#pragma once

#include "clay/Edits.h"

#include <functional>
#include <list>

namespace pottery
{

/// A pot, and the edits that led to it. Each group is undone apart from the others, so edits of different groups must
/// hold different parts of the pot.
class PotHistory
{
public:
    /// In each group. The oldest are forgotten, so memory stays level.
    static constexpr int mostSteps = 200;

    explicit PotHistory(Pot pot = {.form = startingCylinder()});

    [[nodiscard]] const Pot& pot() const { return m_pot; }
    [[nodiscard]] const Section& section() const { return m_section; }

    /// One that changes nothing is not a step.
    template <class Edit>
    void apply(Edit edit)
    {
        record({Edit::group, [edit = std::move(edit)](Pot& pot) mutable { edit.swapWith(pot); }});
    }

    [[nodiscard]] bool canUndo(UndoGroup group) const;
    [[nodiscard]] bool canRedo(UndoGroup group) const;
    void undo(UndoGroup group) { moveLatest(group, m_done, m_undone); }
    void redo(UndoGroup group) { moveLatest(group, m_undone, m_done); }

private:
    struct Step {
        UndoGroup group = UndoGroup::None;
        std::function<void(Pot&)> swapWith;
    };
    /// The latest first.
    using Steps = std::list<Step>;

    void record(Step step);
    void moveLatest(UndoGroup group, Steps& from, Steps& to);
    /// False if the pot is as it was.
    bool perform(const Step& step);

    Pot m_pot;
    Section m_section;
    Steps m_done;
    Steps m_undone;
};

} // namespace pottery
