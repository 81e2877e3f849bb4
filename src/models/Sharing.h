#pragma once

#include "background/Worker.h"
#include "models/GroupBook.h"
#include "sharing/Sync.h"

#include <QElapsedTimer>

namespace pottery
{

/// Keeps the gallery in step with the museum's server, in the background. With no server set, it does nothing at all.
class Sharing : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The kiosk has one.")
    Q_PROPERTY(bool enabled READ enabled NOTIFY changed)
    Q_PROPERTY(bool hasSecret READ hasSecret NOTIFY changed)
    /// Changes that are still to be sent and to be followed.
    Q_PROPERTY(int outbox MEMBER m_outbox NOTIFY changed)
    Q_PROPERTY(int inbox MEMBER m_inbox NOTIFY changed)
    /// Why the last round failed, or nothing.
    Q_PROPERTY(QString error READ error NOTIFY changed)
    Q_PROPERTY(bool testing MEMBER m_isTesting NOTIFY changed)
    /// To the page of the pot that was kept last. Empty if it would lead nowhere.
    Q_PROPERTY(QString link READ link NOTIFY changed)
    Q_PROPERTY(bool linkWorks MEMBER m_isKeptUp NOTIFY changed)

public:
    /// A shelf has no `groups`.
    Sharing(DataFolder folder, Settings& settings, GalleryShelf& gallery, Problems& problems,
            GroupBook* groups = nullptr);
    ~Sharing() override;

    /// Does not wait for the end of a pause.
    Q_INVOKABLE void syncNow();
    Q_INVOKABLE void test();
    /// Returns what went wrong, or nothing.
    Q_INVOKABLE QString setSecret(const QString& secret);
    /// Since the last round that went well, or -1 if none has.
    Q_INVOKABLE int secondsSinceContact() const;

    [[nodiscard]] bool enabled() const { return !setting("server").isEmpty(); }
    /// True unless other kiosks may have decided something that has not come here yet.
    [[nodiscard]] bool isUpToDate() const { return !enabled() || m_hasHeardAll; }
    [[nodiscard]] QString error() const { return m_error.text(); }
    /// The same, unless it may have been a hiccup.
    [[nodiscard]] Message lastingError() const { return m_failures > 1 ? m_error : Message(); }
    [[nodiscard]] int outbox() const { return m_outbox; }
    [[nodiscard]] bool hasSecret() const;
    [[nodiscard]] QString link() const { return linkTo(m_keptId); }
    [[nodiscard]] QString linkTo(const QString& id) const;

    /// Runs `work` in the background with the server, and then `done` here, with what went wrong.
    void withServer(Worker& worker, std::function<void(Target&, const std::stop_token&)> work,
                    const std::function<void(const Message&)>& done);

    /// Ends all that is under way with the server, so that no worker is long in finishing.
    void giveUp() { m_stop.request_stop(); }

    /// While it is set, a shelf's news is not hurried.
    bool isResting = false;

signals:
    void changed();
    /// `problem` is empty if all is well.
    void tested(const QString& problem);

private:
    [[nodiscard]] QString setting(const QString& key) const { return m_settings.values().value(key).toString(); }
    void beginRound(bool withGroups);
    void finishRound(const Sync::Outcome& outcome);
    /// Gives up on the server as it was.
    void restart();

    DataFolder m_folder;
    Settings& m_settings;
    GalleryShelf& m_gallery;
    Problems& m_problems;
    GroupBook* m_groups;

    QStringList m_account;
    int m_outbox = 0;
    int m_inbox = 0;
    Message m_error;
    int m_failures = 0;
    int m_rounds = 0;
    QElapsedTimer m_sinceContact;
    QElapsedTimer m_sinceGroups;
    QString m_keptId;
    bool m_hasHeardAll = false;
    bool m_isKeptUp = false;
    bool m_isTesting = false;
    bool m_isSyncing = false;
    bool m_isWantedAgain = false;

    QTimer m_pause;
    std::stop_source m_stop;
    Worker m_syncer;
    /// Apart, so that a test does not wait for a round.
    Worker m_tester;
};

} // namespace pottery
