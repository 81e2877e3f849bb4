#pragma once

#include "kiosk/Options.h"
#include "models/GlazeShelf.h"
#include "models/PieceShelf.h"
#include "office/HubLink.h"
#include "office/Reporter.h"

#include <QQmlApplicationEngine>

class QQuickWindow;

namespace pottery
{

/// The running shelf on the wall. Beside a kiosk it only reads that one's data folder, and sleeps when that one does.
/// With no kiosk there, it fetches the pots and reports to the office itself.
class WallShelf
{
public:
    explicit WallShelf(const Options& options);

    /// Null if the QML could not be loaded, which the engine has then explained.
    [[nodiscard]] QQuickWindow* window() const;

private:
    /// What a kiosk would otherwise do.
    struct Alone {
        explicit Alone(WallShelf& shelf);
        Q_DISABLE_COPY_MOVE(Alone)
        ~Alone() { sharing.giveUp(); }

        OwnIdentity identity;
        Sharing sharing;
        Reporter reporter;
        HubLink hub;
    };

    void stockShelves();
    void followTheFolder();
    [[nodiscard]] bool isKioskAsleep() const;

    DataFolder m_folder;
    bool m_isBesideAKiosk;
    Problems m_problems;
    Settings m_settings;
    GalleryShelf m_gallery;
    Sleep m_sleep;
    std::optional<Alone> m_alone;
    GlazeShelf m_glazes;
    PieceShelf m_pieces;
    QDateTime m_settingsTime;
    QTimer m_watch;
    QTimer m_hourly;
    QQmlApplicationEngine m_engine;
};

} // namespace pottery
