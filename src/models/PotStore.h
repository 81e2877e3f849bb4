#pragma once

#include "editing/Workpiece.h"
#include "storage/DataFolder.h"

#include <QPointer>
#include <QThreadPool>
#include <QTimer>

namespace pottery
{

/// The pot in progress and its draft, for QML. What fails is reported by `failed`, and leaves the workpiece as it was.
class PotStore : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString folder MEMBER m_path NOTIFY setupChanged REQUIRED)
    Q_PROPERTY(pottery::Workpiece* workpiece READ workpiece WRITE setWorkpiece NOTIFY setupChanged REQUIRED)
    /// While this is off, the pot on the wheel is nobody's, and no draft is written.
    Q_PROPERTY(bool drafting MEMBER m_isDrafting NOTIFY setupChanged)

public:
    explicit PotStore(QObject* parent = nullptr);
    ~PotStore() override;

    /// Takes up the draft, and from then on keeps it current. True if there was one.
    Q_INVOKABLE bool resume();
    /// Leaves nothing for the next start to take up.
    Q_INVOKABLE void discardDraft();
    Q_INVOKABLE bool load(const QString& path);
    /// Remembers the pot in progress while another is on show, and brings it back.
    Q_INVOKABLE void putAside();
    Q_INVOKABLE void takeBack();

    [[nodiscard]] Workpiece* workpiece() const { return m_workpiece; }
    void setWorkpiece(Workpiece* workpiece);

signals:
    void setupChanged();
    void failed(const QString& message);

private:
    void draftSoon();
    void writeDraft();

    QString m_path;
    QPointer<Workpiece> m_workpiece;
    bool m_isDrafting = true;
    std::optional<Pot> m_unwrittenDraft;
    std::optional<Pot> m_putAside;
    QTimer m_draftTimer;
    /// One thread, so drafts are written in order and a slow disk never holds up the clay.
    QThreadPool m_writer;
    /// Only the writer touches this. A full disk is reported once, not after every stroke.
    bool m_draftIsFailing = false;
};

} // namespace pottery
