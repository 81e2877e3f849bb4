#pragma once

#include "status/Status.h"

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace pottery
{

/// The running kiosk's Status, for staff. It holds what has gone wrong lately, each thing once, and logs it too.
class Problems : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The kiosk has one.")
    Q_PROPERTY(int count READ count NOTIFY changed)

public:
    using QObject::QObject;

    void report(Problem::Code code, const Message& message);
    void report(Problem::Code code, const Messages& messages);
    /// For what QML has been told by a PotMaps.
    Q_INVOKABLE void reportDrawing(const QString& cause) { report(Problem::Code::Drawing, Message(cause)); }

    [[nodiscard]] Status& status() { return m_status; }
    [[nodiscard]] int count() const { return static_cast<int>(m_status.problems.size()); }
    /// Each of these is in the same order, the newest first. `language` is the one on the screen.
    Q_INVOKABLE [[nodiscard]] QStringList lines(const QString& language) const;
    Q_INVOKABLE [[nodiscard]] QList<bool> areWarnings() const;

signals:
    void changed();

private:
    Status m_status;
};

} // namespace pottery
