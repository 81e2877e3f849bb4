#pragma once

#include "kiosk/Options.h"
#include "models/GalleryShelf.h"
#include "models/GlazeShelf.h"
#include "models/PieceShelf.h"
#include "models/Settings.h"
#include "models/Sharing.h"
#include "models/VisitStatistics.h"
#include "office/HubLink.h"
#include "office/Reporter.h"

#include <QQmlApplicationEngine>

class QQuickWindow;

namespace pottery
{

/// The running exhibit: the QML, and all that it needs. The program and the tests both start it through this.
class Kiosk
{
public:
    /// What the event loop ends with when staff ask for a restart.
    static constexpr int restartCode = 75;

    /// Call this before the application is made.
    static void chooseKeyboard();
    /// This too. `api` is as in Options.
    static void chooseGraphics(const QString& api);

    explicit Kiosk(const Options& options);
    Q_DISABLE_COPY_MOVE(Kiosk)
    ~Kiosk() { m_sharing.giveUp(); }

    /// Null if the QML could not be loaded, which the engine has then explained.
    [[nodiscard]] QQuickWindow* window() const;
    [[nodiscard]] QQmlEngine& engine() { return m_engine; }

private:
    void stockShelves();
    void withhold();
    void tendGallery();

    DataFolder m_folder;
    Problems m_problems;
    Settings m_settings;
    VisitStatistics m_statistics;
    GalleryShelf m_gallery;
    OwnIdentity m_identity;
    GroupBook m_groups;
    Sharing m_sharing;
    Sleep m_sleep;
    Reporter m_reporter;
    HubLink m_hub;
    GlazeShelf m_glazes;
    PieceShelf m_pieces;
    QTimer m_hourly;
    QQmlApplicationEngine m_engine;
};

} // namespace pottery
