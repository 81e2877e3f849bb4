#include "kiosk/WallShelf.h"

#include "models/Pictures.h"
#include "scene/ClayTexture.h"
#include "storage/Content.h"
#include "system/System.h"
#include "workarounds/Rendering.h"

#include <QGuiApplication>
#include <QQuickWindow>
#include <QScreen>

namespace pottery
{

WallShelf::Alone::Alone(WallShelf& shelf)
    : identity(shelf.m_folder, shelf.m_problems),
      sharing(shelf.m_folder, shelf.m_settings, shelf.m_gallery, shelf.m_problems),
      reporter(shelf.m_folder, identity, sharing, shelf.m_gallery, shelf.m_sleep, shelf.m_problems, true),
      hub(shelf.m_settings, identity, shelf.m_sleep, shelf.m_problems)
{
    QObject::connect(&hub, &HubLink::refreshWanted, &shelf.m_settings, &Settings::reload);
}

WallShelf::WallShelf(const Options& options)
    : m_folder(options.dataDir), m_isBesideAKiosk(options.secondScreen), m_settings(m_folder, m_problems),
      m_gallery(m_folder, m_problems), m_sleep(m_settings, m_gallery)
{
    ClayTexture::prepare();
    stockShelves();
    QObject::connect(&m_settings, &Settings::reloaded, &m_engine, [this] { stockShelves(); });
    m_hourly.callOnTimeout([this] {
        if (m_alone)
            m_gallery.tend(0); // it erases what kiosks have deleted, and deletes nothing itself
    });
    m_hourly.start(std::chrono::hours(1));

    prepareRendering();
    m_settings.offerTo(m_engine);
    addPictureProviders(m_engine, m_glazes, m_pieces, m_gallery);
    m_engine.addImportPath(":/");
    m_engine.setInitialProperties({{"dataFolder", options.dataDir},
                                   {"gallery", QVariant::fromValue(&m_gallery)},
                                   {"glazes", QVariant::fromValue(&m_glazes)},
                                   {"sleep", QVariant::fromValue(&m_sleep)},
                                   {"width", options.window.width()},
                                   {"height", options.window.height()},
                                   {"locked", options.kiosk},
                                   {"firstLanguage", options.language},
                                   {"quality", options.quality}});
    m_engine.load(QUrl("qrc:/Pottery/Ui/shelf/ShelfWindow.qml"));
    if (window() == nullptr)
        return;
    tuneRendering(*window());
    QScreen* second = options.hasWindowSize ? nullptr : QGuiApplication::screens().value(1); // the primary is first
    if (second != nullptr) {
        window()->setScreen(second);
        window()->setGeometry(second->geometry());
    }
    window()->setVisibility(options.kiosk || second != nullptr ? QWindow::FullScreen : QWindow::Windowed);
    followTheFolder();
    m_watch.callOnTimeout([this] { followTheFolder(); });
    m_watch.start(std::chrono::seconds(1));
}

void WallShelf::stockShelves()
{
    const Content content(m_folder, m_settings.values());
    m_glazes.stock(content.glazes, content.traditions, content.motifs);
    m_glazes.withhold({}, m_settings.values().value("traditions_off").toStringList());
}

void WallShelf::followTheFolder()
{
    // It never stands in for a kiosk that has stopped, or the office would not miss that.
    m_isBesideAKiosk = m_isBesideAKiosk || os::isLocked(m_folder.lockPath());
    const bool isAlone = !m_isBesideAKiosk;
    if (!isAlone) {
        m_alone.reset();
    } else if (!m_alone) {
        m_gallery.tend(0);
        m_alone.emplace(*this);
    }
    // A kiosk keeps a copy of what it has accepted. Only that is followed, so a file that is being edited is left
    // alone.
    if (const QDateTime accepted = QFileInfo(m_folder.lastGoodSettingsPath()).lastModified();
        m_settingsTime != accepted &&
        accepted.msecsTo(QDateTime::currentDateTime()) / 1000 != 0) { // once both are written
        m_settingsTime = accepted;
        if (SettingsStore::valuesInUse(m_folder) != m_settings.values())
            m_settings.reload();
    }
    window()->setProperty("asleep", isAlone ? m_sleep.asleep() : isKioskAsleep());
}

bool WallShelf::isKioskAsleep() const
{
    try {
        constexpr int staleSeconds = 180; // a kiosk whose disk is full cannot say that it has woken
        const Report report = reportFromJson(readText(m_folder.statusPath(), 1));
        return report.isAsleep && os::isLocked(m_folder.lockPath()) &&
               std::abs(report.time.secsTo(QDateTime::currentDateTime())) < staleSeconds;
    } catch (const FileError&) {
        return false;
    }
}

QQuickWindow* WallShelf::window() const
{
    return qobject_cast<QQuickWindow*>(m_engine.rootObjects().value(0));
}

} // namespace pottery
