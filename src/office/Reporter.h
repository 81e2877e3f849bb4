#pragma once

#include "formats/ReportFile.h"
#include "models/Sharing.h"
#include "office/OwnIdentity.h"
#include "office/Sleep.h"

namespace pottery
{

/// Keeps `status.json` current, leaves the same on the shared server, and brings back the other kiosks' reports and
/// counts.
class Reporter : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The kiosk has one.")
    /// Of the kiosks on the server, this one among them.
    Q_PROPERTY(int count READ count NOTIFY changed)
    /// It rises with every change, for bindings that ask about them.
    Q_PROPERTY(int revision MEMBER m_revision NOTIFY changed)
    /// Why the server could not be asked, or nothing.
    Q_PROPERTY(QString error READ error NOTIFY changed)

public:
    Reporter(DataFolder folder, OwnIdentity& identity, Sharing& sharing, GalleryShelf& gallery, Sleep& sleep,
             Problems& problems, bool isShelf = false);

    /// Does not wait for the next time.
    Q_INVOKABLE void reportToServer();
    /// Those that need a person come first.
    Q_INVOKABLE [[nodiscard]] QString nameOf(int index) const { return m_fleet.value(index).name; }
    /// Empty if it needs nobody.
    Q_INVOKABLE [[nodiscard]] QString concernsOf(int index) const;
    Q_INVOKABLE [[nodiscard]] int secondsSince(int index) const;
    /// Its id if it has gone quiet, and otherwise nothing.
    Q_INVOKABLE [[nodiscard]] QString quietOne(int index) const;
    Q_INVOKABLE void retire(const QString& kiosk);

    [[nodiscard]] int count() const { return static_cast<int>(m_fleet.size()); }
    [[nodiscard]] QString error() const { return m_error.text(); }

signals:
    void changed();

private:
    [[nodiscard]] Report current();
    void reportHere();
    void show(QList<Report> fleet, const Report& own);

    DataFolder m_folder;
    OwnIdentity& m_identity;
    Sharing& m_sharing;
    GalleryShelf& m_gallery;
    Sleep& m_sleep;
    Problems& m_problems;
    bool m_isShelf;
    QDateTime m_started = QDateTime::currentDateTimeUtc();

    QList<Report> m_fleet;
    QStringList m_toRetire;
    Message m_error;
    int m_revision = 0;
    /// How many times in a row the server has had another's report under this kiosk's id.
    int m_strangers = 0;
    bool m_isReporting = false;
    bool m_isWantedAgain = false;
    bool m_wasConnected = false;
    /// Its length, and whether it was moving.
    std::pair<int, bool> m_queue{0, true};

    QTimer m_beat;
    QTimer m_round;
    Worker m_writer;
    Worker m_sender;
};

} // namespace pottery
