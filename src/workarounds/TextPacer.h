#pragma once

#include <QPointer>
#include <QQuickItem>
#include <QTimer>

namespace pottery
{

/// A Text is laid out at each change to its words, face or size, even if it is hidden. For a change to all of them,
/// this has each laid out once, a few at a time, and those on show first.
class TextPacer
{
public:
    TextPacer();

    /// Runs `change` with the layout of every Text in the engine's windows put off.
    void during(const QQmlEngine& engine, const std::function<void()>& change);

private:
    void putOff(QQuickItem* item);
    void catchUp();

    QList<QPointer<QQuickItem>> m_waiting;
    QTimer m_slices;
};

} // namespace pottery
