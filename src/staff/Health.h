#pragma once

#include "models/Problems.h"

#include <QElapsedTimer>
#include <QPointer>

namespace pottery
{

/// How the PC is doing, as of the last `review`.
class Health : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString folder MEMBER m_folder NOTIFY changed REQUIRED)
    Q_PROPERTY(pottery::Problems* problems MEMBER m_problems NOTIFY changed REQUIRED)
    Q_PROPERTY(QString version READ version NOTIFY changed)
    Q_PROPERTY(int secondsUp READ secondsUp NOTIFY changed)
    Q_PROPERTY(double freeGigabytes READ freeGigabytes NOTIFY changed)

public:
    explicit Health(QObject* parent = nullptr);

    Q_INVOKABLE void review();

    [[nodiscard]] QString version() const { return status().version; }
    [[nodiscard]] int secondsUp() const { return static_cast<int>(m_sinceStart.elapsed() / 1000); }
    [[nodiscard]] double freeGigabytes() const { return static_cast<double>(status().freeBytes) / 1e9; }

signals:
    void changed();

private:
    [[nodiscard]] Status status() const { return m_problems ? m_problems->status() : Status(); }

    QString m_folder;
    QPointer<Problems> m_problems;
    QElapsedTimer m_sinceStart;
};

} // namespace pottery
