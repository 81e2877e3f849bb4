#include "staff/Health.h"

#include <QOpenGLContext>
#include <QOpenGLFunctions>
#include <QQuickWindow>
#include <QStorageInfo>

namespace pottery
{
namespace
{

/// Only the rendering thread can ask.
QString rendererOf(const QQuickWindow& window)
{
    if (const QOpenGLContext* context = QOpenGLContext::currentContext())
        return reinterpret_cast<const char*>(context->functions()->glGetString(GL_RENDERER));
    const auto api = window.rendererInterface()->graphicsApi();
    return api == QSGRendererInterface::Vulkan ? "Vulkan" : api == QSGRendererInterface::Metal ? "Metal" : "Direct3D";
}

} // namespace

Health::Health(QQuickItem* parent) : QQuickItem(parent)
{
    m_sinceStart.start();
    connect(this, &QQuickItem::windowChanged, this, &Health::watch);
}

void Health::watch(QQuickWindow* window)
{
    if (window == nullptr)
        return;
    connect(window, &QQuickWindow::afterAnimating, this, &Health::countFrame);
    // The GUI thread waits while the scene is synchronised, so the member is safe to write.
    connect(
        window, &QQuickWindow::afterSynchronizing, this,
        [this, window] {
            if (m_renderer.isEmpty())
                m_renderer = rendererOf(*window);
        },
        Qt::DirectConnection);
}

void Health::countFrame()
{
    if (!m_isMeasuring) {
        m_sinceCount.invalidate();
        return;
    }
    ++m_frames;
    if (m_sinceCount.isValid() && !m_sinceCount.hasExpired(2000))
        return;
    if (m_sinceCount.isValid())
        m_frameRate = 1000.0 * m_frames / static_cast<double>(m_sinceCount.elapsed());
    m_frames = 0;
    m_sinceCount.start();
}

double Health::freeGigabytes() const
{
    return static_cast<double>(std::max<qint64>(0, QStorageInfo(m_folder).bytesAvailable())) / 1e9;
}

} // namespace pottery
