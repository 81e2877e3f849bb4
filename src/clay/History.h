#pragma once

#include <deque>
#include <utility>

namespace pottery
{

/// Undo and redo for a value. The oldest steps are forgotten, so memory stays level.
template <class T>
class History
{
public:
    static constexpr std::size_t mostSteps = 200;

    explicit History(T start) : m_states{std::move(start)} {}

    [[nodiscard]] const T& current() const { return m_states[m_current]; }
    [[nodiscard]] bool canUndo() const { return m_current > 0; }
    [[nodiscard]] bool canRedo() const { return m_current + 1 < m_states.size(); }

    void record(T next)
    {
        if (next == current())
            return;
        m_states.resize(m_current + 1);
        m_states.push_back(std::move(next));
        if (m_states.size() > mostSteps + 1)
            m_states.pop_front();
        m_current = m_states.size() - 1;
    }

    void undo() { m_current -= canUndo() ? 1 : 0; }
    void redo() { m_current += canRedo() ? 1 : 0; }

private:
    std::deque<T> m_states;
    std::size_t m_current = 0;
};

} // namespace pottery
