#include "staff/HoursSetting.h"

namespace pottery
{

void HoursSetting::setSettings(Settings* settings)
{
    m_settings = settings;
    connect(settings, &Settings::changed, this, &HoursSetting::changed);
    emit changed();
}

DayHours HoursSetting::hoursOn(int weekday) const
{
    return m_settings ? DayHours::from(m_settings->values().value(hoursKey(weekday), "closed").toString()) : DayHours();
}

void HoursSetting::toggle()
{
    const QString key = hoursKey(m_weekday);
    m_settings->set(key, isOpen() ? DayHours().text() : usualSettings().value(key));
}

void HoursSetting::shift(int opening, int closing)
{
    constexpr int day = DayHours::wholeDay;
    const DayHours now = hoursOn(m_weekday);
    const DayHours then{(now.opens + 15 * opening + day) % day, (now.closes + 15 * closing + day - 1) % day + 1};
    if (!now.isClosed() && !then.isClosed())
        m_settings->set(hoursKey(m_weekday), then.text());
}

void HoursSetting::spread()
{
    for (int weekday = Qt::Monday; weekday <= Qt::Sunday; ++weekday) {
        if (isOpen() && !hoursOn(weekday).isClosed())
            m_settings->set(hoursKey(weekday), hoursOn(m_weekday).text());
    }
}

} // namespace pottery
