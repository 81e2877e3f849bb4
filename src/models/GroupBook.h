#pragma once

#include "formats/GroupFile.h"
#include "models/GalleryShelf.h"
#include "models/Settings.h"

#include <QDeadlineTimer>

namespace pottery
{

/// One group, as staff see it.
struct GroupFacts {
    Q_GADGET
    QML_VALUE_TYPE(groupFacts)
    Q_PROPERTY(QString key MEMBER key)
    Q_PROPERTY(int number MEMBER number)
    /// The day and the time.
    Q_PROPERTY(QString started MEMBER started)
    Q_PROPERTY(int pots MEMBER pots)
    Q_PROPERTY(bool running MEMBER isRunning)
    /// This kiosk's pots go to it.
    Q_PROPERTY(bool here MEMBER isHere)
    /// To its page. Empty if it would lead nowhere.
    Q_PROPERTY(QString link MEMBER link)

public:
    QString key;
    int number = 0;
    QString started;
    int pots = 0;
    bool isRunning = false;
    bool isHere = false;
    QString link;
};

/// The school groups, for QML. While one is running here, each pot that is kept joins it.
class GroupBook : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The kiosk has one.")
    Q_PROPERTY(int count READ count NOTIFY changed)
    /// The index of the group that this kiosk's pots go to, or -1.
    Q_PROPERTY(int current READ current NOTIFY changed)
    /// It rises with every change, for bindings that call `at`.
    Q_PROPERTY(int revision MEMBER m_revision NOTIFY changed)

public:
    GroupBook(DataFolder folder, QString kiosk, Settings& settings, GalleryShelf& gallery, Problems& problems);

    /// The newest first. `language` is the one on the screen.
    Q_INVOKABLE [[nodiscard]] pottery::GroupFacts at(int index, const QString& language) const;
    /// Its page and its sheet will be in `language`.
    Q_INVOKABLE void start(bool isEverywhere, const QString& language);
    Q_INVOKABLE void join(const QString& id);
    Q_INVOKABLE void end(const QString& id);

    [[nodiscard]] int count() const { return static_cast<int>(m_groups.size()); }
    [[nodiscard]] int current() const;
    [[nodiscard]] const Groups& groups() const { return m_groups; }
    /// Whether the server has been asked about groups only long ago, or never.
    [[nodiscard]] bool isOutOfTouch() const { return m_inTouch.hasExpired(); }
    /// Adds what the server has said.
    void hear(const Groups& shared);

signals:
    void changed();
    /// The change was made here, and other kiosks should hear of it.
    void decided();

private:
    void load();
    void take(const Groups& others) { store(merged(m_groups, others)); }
    void store(const Groups& groups);
    void change(const QString& id, const std::function<void(Group&)>& edit);

    DataFolder m_folder;
    QString m_kiosk;
    Settings& m_settings;
    Problems& m_problems;
    Groups m_groups;
    int m_revision = 0;
    QDeadlineTimer m_inTouch;
    QTimer m_watch;
};

} // namespace pottery
