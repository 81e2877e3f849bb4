#include "kiosk/Rendering.h"

#include "kiosk/FramePacer.h"
#include "scene/Rhi.h"

#include <QFont>
#include <QGuiApplication>
#include <QQuickGraphicsConfiguration>

namespace pottery
{
namespace
{

void useSharpText()
{
    QQuickWindow::setTextRenderType(QQuickWindow::NativeTextRendering);
    // Under OpenGL, Qt copies a font's whole glyph cache for each glyph that it adds. On whole pixels and in grey, the
    // caches are a fraction of the size. Grey is also right for a picture that is turned.
    QFont font = QGuiApplication::font();
    font.setHintingPreference(QFont::PreferFullHinting);
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    QGuiApplication::setFont(font);
}

/// Under Wayland, Qt would otherwise take the first format that it is offered, which has 16 bits and shows bands.
void useFullColour()
{
    QSurfaceFormat format = QSurfaceFormat::defaultFormat();
    format.setRedBufferSize(8);
    format.setGreenBufferSize(8);
    format.setBlueBufferSize(8);
    QSurfaceFormat::setDefaultFormat(format);
}

/// Each of Qt's many slots for uploads keeps the largest buffer that it ever held, which adds up to tens of megabytes.
void emptyUploadSlotsNowAndThen(QQuickWindow& window)
{
    constexpr int framesBetween = 64;
    const auto count = [&window, frames = 0]() mutable {
        frames = (frames + 1) % framesBetween;
        if (frames != 0)
            return;
        if (void* rhi = window.rendererInterface()->getResource(&window, QSGRendererInterface::RhiResource))
            static_cast<QRhi*>(rhi)->releaseCachedResources();
    };
    QObject::connect(&window, &QQuickWindow::afterFrameEnd, &window, count, Qt::DirectConnection);
}

} // namespace

void prepareRendering()
{
    useSharpText();
    useFullColour();
    qputenv("QSG_ATLAS_HEIGHT", "512"); // ample for the icons, and 12 MB less
}

void tuneRendering(QQuickWindow& window)
{
    // The stage is drawn under the items and leaves its depths behind, so the clay would poke through them.
    QQuickGraphicsConfiguration graphics;
    graphics.setDepthBufferFor2D(false);
    window.setGraphicsConfiguration(graphics);
    new FramePacer(&window);
    emptyUploadSlotsNowAndThen(window);
}

} // namespace pottery
