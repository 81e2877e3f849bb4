#pragma once

#include "scene/Workpiece.h"
#include "storage/DataFolder.h"

#include <QPointer>
#include <QThreadPool>
#include <QTimer>

namespace pottery
{

/// Saving and loading for QML. What fails is reported by `failed`, and leaves the workpiece as it was.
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
    Q_INVOKABLE bool save();
    Q_INVOKABLE bool load(const QString& path);
    /// The files of saved pots, newest first.
    Q_INVOKABLE [[nodiscard]] QStringList saved() const;

    [[nodiscard]] Workpiece* workpiece() const { return m_workpiece; }
    void setWorkpiece(Workpiece* workpiece);

signals:
    void setupChanged();
    void failed(const QString& message);

private:
    void draftSoon();
    void writeDraft();
    void report(const QString& message);

    QString m_path;
    QPointer<Workpiece> m_workpiece;
    bool m_isDrafting = true;
    std::optional<Pot> m_unwrittenDraft;
    QTimer m_draftTimer;
    /// One thread, so drafts are written in order and a slow disk never holds up the clay.
    QThreadPool m_writer;
    /// Only the writer touches this. A full disk is reported once, not after every stroke.
    bool m_draftIsFailing = false;
};

} // namespace pottery
