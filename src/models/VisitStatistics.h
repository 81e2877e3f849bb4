#pragma once

#include "models/Problems.h"
#include "storage/Counts.h"
#include "storage/Identity.h"

#include <QElapsedTimer>
#include <QSet>

namespace pottery
{

/// Follows a visit, and adds it to the day's counts when it ends.
class VisitStatistics : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The kiosk has one.")

public:
    VisitStatistics(DataFolder folder, Problems& problems);

    /// The first step that is reached begins a visit.
    Q_INVOKABLE void reach(const QString& step);
    /// `glaze` is empty if no pot was fired. The visitor left `quietSeconds` ago.
    Q_INVOKABLE void finish(const QString& language, const QString& glaze, int quietSeconds);

    /// The ids of the kiosks that have counts here, this one first.
    Q_INVOKABLE QStringList kiosks();
    Q_INVOKABLE QString nameOf(const QString& kiosk);
    /// Says whose counts these are.
    void sign(const Identity& identity);

    /// Reports what goes wrong. A damaged file is set aside, and counting begins again.
    void attempt(const std::function<void(Counts&)>& work);

private:
    DataFolder m_folder;
    Problems& m_problems;
    std::optional<Counts> m_counts;
    Identity m_identity;
    QSet<QString> m_reached;
    QElapsedTimer m_sinceStart;
};

} // namespace pottery
