#pragma once

#include "formats/OpeningHours.h"
#include "models/Settings.h"

#include <QPointer>

namespace pottery
{

/// The opening hours of one day of the week, for the buttons that change them.
class HoursSetting : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(pottery::Settings* settings READ settings WRITE setSettings NOTIFY changed REQUIRED)
    /// From 1 for Monday.
    Q_PROPERTY(int weekday MEMBER m_weekday NOTIFY changed REQUIRED)
    Q_PROPERTY(bool open READ isOpen NOTIFY changed)
    /// As in "09:30".
    Q_PROPERTY(QString opens READ opens NOTIFY changed)
    Q_PROPERTY(QString closes READ closes NOTIFY changed)

public:
    using QObject::QObject;

    Q_INVOKABLE void toggle();
    /// By so many quarters of an hour.
    Q_INVOKABLE void shift(int opening, int closing);
    /// To every other day on which the museum is open.
    Q_INVOKABLE void spread();

    [[nodiscard]] Settings* settings() const { return m_settings; }
    void setSettings(Settings* settings);
    [[nodiscard]] bool isOpen() const { return !hoursOn(m_weekday).isClosed(); }
    [[nodiscard]] QString opens() const { return isOpen() ? hoursOn(m_weekday).text().left(5) : QString(); }
    [[nodiscard]] QString closes() const { return isOpen() ? hoursOn(m_weekday).text().right(5) : QString(); }

signals:
    void changed();

private:
    [[nodiscard]] DayHours hoursOn(int weekday) const;

    QPointer<Settings> m_settings;
    int m_weekday = 1;
};

} // namespace pottery
