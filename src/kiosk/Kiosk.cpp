#include "kiosk/Kiosk.h"

#include "kiosk/Languages.h"
#include "kiosk/Pictures.h"
#include "storage/DataFolder.h"

#include <QFontDatabase>
#include <QQuickWindow>

namespace pottery
{

Kiosk::Kiosk(const Options& options)
    : m_gallery(DataFolder(options.dataDir), m_problems),
      m_glazes(GlazeLibrary(DataFolder(options.dataDir).glazesPath())),
      m_pieces(PieceLibrary(m_glazes.library(), DataFolder(options.dataDir).contentPath()))
{
    m_problems.reportAll(m_glazes.library().problems() + m_pieces.library().problems() +
                         Languages::missingFonts(QFontDatabase::families()));
    QQuickWindow::setTextRenderType(QQuickWindow::NativeTextRendering);
    addPictureProviders(m_engine, m_glazes.library(), m_pieces.library(), m_gallery);
    m_engine.addImportPath(":/");
    m_engine.setInitialProperties({{"dataFolder", options.dataDir},
                                   {"problems", QVariant::fromValue(&m_problems)},
                                   {"gallery", QVariant::fromValue(&m_gallery)},
                                   {"glazes", QVariant::fromValue(&m_glazes)},
                                   {"pieces", QVariant::fromValue(&m_pieces)},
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
