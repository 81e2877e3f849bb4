#pragma once

#include "storage/Pin.h"

#include <QDeadlineTimer>
#include <QTimer>
#include <QtQml/qqmlregistration.h>

namespace pottery
{

/// Checks the PIN, and makes whoever guesses wait. The wait ignores the date, and begins again after a restart.
class StaffLock : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString folder READ folder WRITE setFolder NOTIFY changed REQUIRED)
    Q_PROPERTY(bool hasPin READ hasPin NOTIFY changed)
    Q_PROPERTY(int secondsToWait READ secondsToWait NOTIFY changed)
    /// Why the last thing that was asked could not be done, if not for a wrong PIN.
    Q_PROPERTY(QString problem MEMBER m_problem NOTIFY changed)

public:
    explicit StaffLock(QObject* parent = nullptr);

    /// Looks at the file again, which `pottery set-pin` may have changed.
    Q_INVOKABLE void review();
    Q_INVOKABLE bool opensTo(const QString& digits);
    Q_INVOKABLE bool setPin(const QString& digits);

    [[nodiscard]] QString folder() const { return m_folder.path(); }
    void setFolder(const QString& path);
    [[nodiscard]] bool hasPin() const { return Pin::isSet(m_folder); }
    [[nodiscard]] int secondsToWait() const { return static_cast<int>((m_wait.remainingTime() + 999) / 1000); }

signals:
    void changed();

private:
    void waitAfter(int wrongTries);

    DataFolder m_folder;
    QString m_problem;
    int m_wrongTries = 0;
    /// Tries that a full disk kept out of the file. They count all the same.
    int m_unrecorded = 0;
    QDeadlineTimer m_wait{0};
    QTimer m_tick;
};

} // namespace pottery
