#include "workarounds/TextPacer.h"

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

/// One that is hidden beside others on show may be measuring for them.
bool isNeeded(const QQuickItem* text)
{
    return text->parentItem() != nullptr && text->parentItem()->isVisible();
}

} // namespace

TextPacer::TextPacer()
{
    m_slices.setSingleShot(true);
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
    m_waiting.removeAll(nullptr);
    std::stable_partition(m_waiting.begin(), m_waiting.end(), isNeeded);
    for (const QDeadlineTimer slice(6); !m_waiting.isEmpty() && !slice.hasExpired();) {
        if (QQuickItem* text = m_waiting.takeFirst())
            statusOf(text).componentComplete();
    }
    // The UI thread also waits while new glyphs are drawn, so the words on show are spread over frames.
    if (!m_waiting.isEmpty())
        m_slices.start(m_waiting.front() && isNeeded(m_waiting.front()) ? 20 : 1);
}

} // namespace pottery
