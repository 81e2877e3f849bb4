#pragma once

#include <QElapsedTimer>
#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace pottery
{

/// How the PC is doing, as of the last `review`.
class Health : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString folder MEMBER m_folder NOTIFY changed REQUIRED)
    Q_PROPERTY(QString version READ version CONSTANT)
    Q_PROPERTY(int secondsUp READ secondsUp NOTIFY changed)
    Q_PROPERTY(double freeGigabytes READ freeGigabytes NOTIFY changed)

public:
    explicit Health(QObject* parent = nullptr);

    Q_INVOKABLE void review() { emit changed(); }

    [[nodiscard]] static QString version() { return POTTERY_VERSION; }
    [[nodiscard]] int secondsUp() const { return static_cast<int>(m_sinceStart.elapsed() / 1000); }
    [[nodiscard]] double freeGigabytes() const;

signals:
    void changed();

private:
    QString m_folder;
    QElapsedTimer m_sinceStart;
};

} // namespace pottery
