#pragma once

#include "models/Settings.h"

#include <QQmlParserStatus>

namespace pottery
{

/// A number among the settings, which moves by steps and stops before it would make no sense.
class NumberSetting : public QObject, public QQmlParserStatus
{
    Q_OBJECT
    QML_ELEMENT
    Q_INTERFACES(QQmlParserStatus)
    Q_PROPERTY(QString key MEMBER m_key NOTIFY changed REQUIRED)
    Q_PROPERTY(double value MEMBER m_value NOTIFY changed)
    Q_PROPERTY(bool canRaise READ canRaise NOTIFY changed)
    Q_PROPERTY(bool canLower READ canLower NOTIFY changed)
    /// Another setting, and not its own range, keeps it from moving.
    Q_PROPERTY(bool heldBack READ heldBack NOTIFY changed)

public:
    using QObject::QObject;

    /// `direction` is 1 or -1.
    Q_INVOKABLE void step(int direction);

    [[nodiscard]] bool canRaise() const { return canStep(1); }
    [[nodiscard]] bool canLower() const { return canStep(-1); }
    [[nodiscard]] bool heldBack() const;

    void classBegin() override {}
    void componentComplete() override;

signals:
    void changed();

private:
    [[nodiscard]] double next(int direction) const;
    [[nodiscard]] bool canStep(int direction) const;

    Settings* m_settings = nullptr;
    QString m_key;
    double m_value = 0;
};

} // namespace pottery
