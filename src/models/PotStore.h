#pragma once

#include "background/Worker.h"
#include "editing/Workpiece.h"
#include "models/Problems.h"
#include "storage/DataFolder.h"
#include "visit/VisitFlow.h"

#include <QPointer>
#include <QTimer>

namespace pottery
{

/// The pot in progress and its draft, for QML. What fails is reported by `failed`, and leaves the workpiece as it was.
class PotStore : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString folder MEMBER m_path NOTIFY setupChanged REQUIRED)
    Q_PROPERTY(pottery::Workpiece* workpiece MEMBER m_workpiece NOTIFY setupChanged REQUIRED)
    Q_PROPERTY(pottery::VisitFlow* flow MEMBER m_flow NOTIFY setupChanged REQUIRED)
    Q_PROPERTY(pottery::Problems* problems MEMBER m_problems NOTIFY setupChanged REQUIRED)

public:
    explicit PotStore(QObject* parent = nullptr);
    ~PotStore() override;

    /// Gives the draft to the workpiece and the flow, and from then on keeps it current. True if there was one.
    Q_INVOKABLE bool resume();
    /// Leaves nothing for the next start to take up.
    Q_INVOKABLE void discardDraft();
    Q_INVOKABLE bool load(const QString& path);
    /// Remembers the pot in progress while another is on show, and brings it back.
    Q_INVOKABLE void putAside();
    Q_INVOKABLE void takeBack();

signals:
    void setupChanged();
    void failed(const QString& message);

private:
    /// False if `work` threw.
    bool attempt(Problem::Code code, const std::function<void()>& work);
    void fail(Problem::Code code, const std::exception_ptr& thrown);
    void draftSoon();
    void writeDraft();

    QString m_path;
    QPointer<Workpiece> m_workpiece;
    QPointer<VisitFlow> m_flow;
    QPointer<Problems> m_problems;
    std::optional<Draft> m_unwrittenDraft;
    std::optional<Pot> m_putAside;
    QTimer m_draftTimer;
    /// A full disk is reported once, not after every stroke.
    bool m_draftIsFailing = false;
    /// So that a slow disk never holds up the clay.
    Worker m_writer;
};

} // namespace pottery
