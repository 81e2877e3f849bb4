#include "formats/OpeningHours.h"

#include "formats/Files.h"

#include <QRegularExpression>

namespace pottery
{
namespace
{

/// Below 0 if there is no such time.
int minuteOf(const QRegularExpressionMatch& match, int group)
{
    const int hour = match.captured(group).toInt();
    const int minute = match.captured(group + 1).toInt();
    const QString half = match.captured(group + 2);
    const int time = 60 * (half.isEmpty() ? hour : hour % 12 + (half == "p" ? 12 : 0)) + minute;
    return time > DayHours::wholeDay || (!half.isEmpty() && hour > 12) ? -1 : time;
}

} // namespace

DayHours DayHours::from(const QString& text)
{
    static const QString time = R"((\d{1,2})(?:[:.h]([0-5]\d)?)? ?(?:([ap])\.?m\.?)?)";
    static const QRegularExpression span('^' + time + " ?(?:[-–—~]|to) ?" + time + '$');
    const QString typed = text.simplified().toLower();
    if (typed == "closed")
        return {};
    const QRegularExpressionMatch match = span.match(typed);
    const DayHours hours{minuteOf(match, 1), minuteOf(match, 4)};
    // "9-5" may be a day's work or a night's.
    const bool isAmbiguous = hours.closes < hours.opens && hours.opens < wholeDay / 2 + 60 &&
                             match.captured(6).isEmpty() && match.captured(4).size() < 2;
    if (!match.hasMatch() || hours.opens < 0 || hours.opens == wholeDay || hours.closes < 0 || hours.isClosed() ||
        isAmbiguous)
        throw FileError(
            Message::translate("SettingsFile", "must be hours such as %1, or %2").arg("09:30-17:00", "closed"));
    return hours;
}

QString DayHours::text() const
{
    return isClosed() ? "closed"
                      : QString::asprintf("%02d:%02d-%02d:%02d", opens / 60, opens % 60, closes / 60, closes % 60);
}

QString hoursKey(int weekday)
{
    return "hours_" + QLocale::c().dayName(weekday).toLower();
}

bool isOpenAt(const QDateTime& time, const QVariantMap& settings)
{
    const auto hoursOn = [&](QDate day) { return DayHours::from(settings[hoursKey(day.dayOfWeek())].toString()); };
    const int minute = time.time().msecsSinceStartOfDay() / 60'000;
    const DayHours today = hoursOn(time.date());
    const DayHours yesterday = hoursOn(time.date().addDays(-1));
    return (minute >= today.opens && (minute < today.closes || today.closes < today.opens)) ||
           (yesterday.closes < yesterday.opens && minute < yesterday.closes);
}

} // namespace pottery
