#include "kiosk/Kiosk.h"

#include "kiosk/Pictures.h"

#include <QQuickWindow>

namespace pottery
{

Kiosk::Kiosk(const Options& options)
{
    QQuickWindow::setTextRenderType(QQuickWindow::NativeTextRendering);
    addPictureProviders(m_engine);
    m_engine.addImportPath(":/");
    m_engine.setInitialProperties({{"dataFolder", options.dataDir},
                                   {"width", options.window.width()},
                                   {"height", options.window.height()},
                                   {"locked", options.kiosk},
                                   {"firstLanguage", options.language},
                                   {"firstStep", options.start},
                                   {"firstPot", options.open},
                                   {"highQuality", options.quality == "high"}});
    m_engine.load(QUrl("qrc:/Pottery/Ui/Main.qml"));
}

QQuickWindow* Kiosk::window() const
{
    return qobject_cast<QQuickWindow*>(m_engine.rootObjects().value(0));
}

} // namespace pottery
