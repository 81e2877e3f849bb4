#include "kiosk/TextPacer.h"

#include <QDeadlineTimer>
#include <QGuiApplication>
#include <QQmlEngine>
#include <QQuickWindow>

namespace pottery
{
namespace
{

/// A Text only notes changes between `classBegin` and `componentComplete`, as it does while it is being created.
QQmlParserStatus& statusOf(QQuickItem* text)
{
    return *text;
}

} // namespace

TextPacer::TextPacer()
{
    m_slices.setInterval(1);
    m_slices.callOnTimeout([this] { catchUp(); });
}

void TextPacer::during(const QQmlEngine& engine, const std::function<void()>& change)
{
    for (QWindow* each : QGuiApplication::topLevelWindows()) {
        if (auto* window = qobject_cast<QQuickWindow*>(each); window != nullptr && qmlEngine(window) == &engine)
            putOff(window->contentItem());
    }
    change();
    catchUp();
}

void TextPacer::putOff(QQuickItem* item)
{
    if (item->inherits("QQuickText") && !m_waiting.contains(item)) {
        statusOf(item).classBegin();
        m_waiting.append(item);
    }
    for (QQuickItem* child : item->childItems())
        putOff(child);
}

void TextPacer::catchUp()
{
    const QDeadlineTimer slice(8);
    for (const QPointer<QQuickItem>& text : std::exchange(m_waiting, {})) {
        if (text.isNull())
            continue;
        // One that is hidden beside others on show may be measuring for them.
        const bool isNeeded = text->parentItem() != nullptr && text->parentItem()->isVisible();
        if (isNeeded || !slice.hasExpired())
            statusOf(text).componentComplete();
        else
            m_waiting.append(text);
    }
    if (m_waiting.isEmpty())
        m_slices.stop();
    else
        m_slices.start();
}

} // namespace pottery
