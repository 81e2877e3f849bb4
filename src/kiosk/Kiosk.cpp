#include "kiosk/Kiosk.h"

#include "models/Languages.h"
#include "models/Pictures.h"
#include "scene/ClayTexture.h"
#include "storage/Content.h"
#include "workarounds/LostTouches.h"
#include "workarounds/Rendering.h"

#include <QFontDatabase>
#include <QLoggingCategory>
#include <QQuickWindow>

namespace pottery
{

void Kiosk::chooseKeyboard()
{
    qputenv("QT_IM_MODULE", "qtvirtualkeyboard");
    qputenv("QT_VIRTUALKEYBOARD_DESKTOP_DISABLE", "1"); // a window of its own would not turn with the picture
    QLoggingCategory::setFilterRules("qt.virtualkeyboard.hunspell=false"); // no dictionary is needed for a name
}

void Kiosk::chooseGraphics(const QString& api)
{
    if (api.isEmpty())
        return;
    QQuickWindow::setGraphicsApi(api == "vulkan" ? QSGRendererInterface::Vulkan : QSGRendererInterface::OpenGL);
    if (api != "gles")
        return;
    QSurfaceFormat format = QSurfaceFormat::defaultFormat();
    format.setRenderableType(QSurfaceFormat::OpenGLES);
    format.setVersion(3, 0);
    QSurfaceFormat::setDefaultFormat(format);
    qputenv("QT_XCB_GL_INTEGRATION", "xcb_egl"); // boards that have only OpenGL ES have no GLX
}

Kiosk::Kiosk(const Options& options)
    : m_folder(options.dataDir), m_settings(m_folder, m_problems), m_statistics(m_folder, m_problems),
      m_gallery(m_folder, m_problems), m_identity(m_folder, m_problems),
      m_groups(m_folder, m_identity.value().id, m_settings, m_gallery, m_problems),
      m_sharing(m_folder, m_settings, m_gallery, m_problems, &m_groups), m_sleep(m_settings, m_gallery),
      m_reporter(m_folder, m_identity, m_sharing, m_gallery, m_sleep, m_problems),
      m_hub(m_settings, m_identity, m_sleep, m_problems)
{
    const auto signCounts = [this] { m_statistics.sign(m_identity.value()); };
    QObject::connect(&m_identity, &OwnIdentity::changed, &m_engine, signCounts);
    if (m_identity.isLasting())
        signCounts();
    ClayTexture::prepare();
    m_problems.report(Problem::Code::Font, Languages::missingFonts(QFontDatabase::families()));
    stockShelves();
    withhold();
    tendGallery();
    QObject::connect(&m_settings, &Settings::reloaded, &m_engine, [this] {
        stockShelves();
        tendGallery();
    });
    QObject::connect(&m_settings, &Settings::changed, &m_engine, [this] { withhold(); });
    QObject::connect(&m_settings, &Settings::chosen, &m_engine, [this](const QString& key) {
        if (key == "retention_days")
            tendGallery();
    });
    m_hourly.callOnTimeout([this] { tendGallery(); });
    m_hourly.start(std::chrono::hours(1));

    prepareRendering();
    m_settings.offerTo(m_engine);
    addPictureProviders(m_engine, m_glazes, m_pieces, m_gallery);
    m_engine.addImportPath(":/");
    m_engine.setInitialProperties({{"dataFolder", options.dataDir},
                                   {"problems", QVariant::fromValue(&m_problems)},
                                   {"statistics", QVariant::fromValue(&m_statistics)},
                                   {"gallery", QVariant::fromValue(&m_gallery)},
                                   {"sharing", QVariant::fromValue(&m_sharing)},
                                   {"identity", QVariant::fromValue(&m_identity)},
                                   {"groups", QVariant::fromValue(&m_groups)},
                                   {"sleep", QVariant::fromValue(&m_sleep)},
                                   {"reporter", QVariant::fromValue(&m_reporter)},
                                   {"hub", QVariant::fromValue(&m_hub)},
                                   {"glazes", QVariant::fromValue(&m_glazes)},
                                   {"pieces", QVariant::fromValue(&m_pieces)},
                                   {"width", options.window.width()},
                                   {"height", options.window.height()},
                                   {"locked", options.kiosk},
                                   {"firstLanguage", options.language},
                                   {"firstStep", options.start},
                                   {"firstPot", options.open},
                                   {"quality", options.quality},
                                   {"restartCode", restartCode}});
    m_engine.load(QUrl("qrc:/Pottery/Ui/Main.qml"));
    if (window() == nullptr)
        return;
    tuneRendering(*window());
    new LostTouches(window());
}

void Kiosk::stockShelves()
{
    const Content content(m_folder, m_settings.values());
    m_problems.report(Problem::Code::Content, content.problems);
    m_glazes.stock(content.glazes, content.traditions, content.motifs);
    m_pieces.stock(content.pieces);
}

void Kiosk::withhold()
{
    m_glazes.withhold(m_settings.values().value("glazes_off").toStringList(),
                      m_settings.values().value("traditions_off").toStringList());
    m_pieces.keepTo(m_glazes.traditions());
    m_pieces.withhold(m_settings.values().value("pieces_off").toStringList(),
                      m_settings.values().value("offer_handwork").toBool());
}

void Kiosk::tendGallery()
{
    // Staff at another kiosk may have featured an old pot, so none is retired before the news is in.
    m_gallery.tend(m_sharing.isUpToDate() ? m_settings.values().value("retention_days").toInt() : 0);
}

QQuickWindow* Kiosk::window() const
{
    return qobject_cast<QQuickWindow*>(m_engine.rootObjects().value(0));
}

} // namespace pottery
