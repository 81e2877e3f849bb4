#pragma once

#include <QDateTime>
#include <QVariantMap>

namespace pottery
{

/// When the museum is open on one day, in minutes from its midnight. One that closes before it opens runs into the
/// next.
struct DayHours {
    static constexpr int wholeDay = 24 * 60;

    int opens = 0;
    int closes = 0;

    /// Reads "9:30-17:00", "9.30 – 17", "10am to 5pm" or "closed". Anything else is a FileError.
    [[nodiscard]] static DayHours from(const QString& text);
    [[nodiscard]] QString text() const;
    [[nodiscard]] bool isClosed() const { return opens == closes; }
};

/// The key of the settings for a day of the week, from 1 for Monday.
QString hoursKey(int weekday);
bool isOpenAt(const QDateTime& time, const QVariantMap& settings);

} // namespace pottery
