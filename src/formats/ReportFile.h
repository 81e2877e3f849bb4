#pragma once

#include "formats/Message.h"

#include <QDateTime>
#include <QMap>
#include <nlohmann/json_fwd.hpp>

namespace pottery
{

/// What a kiosk says of itself, in its data folder and on the shared server. Its words are English.
struct Report {
    DECLARE_MESSAGES(Report)

public:
    static constexpr int mostProblems = 20;
    static constexpr int mostMonths = 1200;

    struct Trouble {
        bool isError = false;
        QDateTime time;
        QString text;
    };

    /// A UUID.
    QString kiosk;
    QString name;
    QString program = POTTERY_VERSION;
    QDateTime time;
    QDateTime started;
    /// It is a shelf on a PC of its own.
    bool isShelf = false;
    bool isRunning = false;
    bool isAsleep = false;
    /// Staff have said that it is gone for good. Its figures still count.
    bool isRetired = false;
    qint64 freeBytes = 0;
    int potsShown = 0;
    int potsWaiting = 0;
    int outbox = 0;
    /// Why sharing keeps failing, or nothing.
    QString sharingError;
    /// Those of the last day.
    QList<Trouble> problems;
    /// The sum of all its counts in each month, such as "2027-03", by which others see what they lack.
    QMap<QString, qint64> months;
    /// As `Counts::Kiosk` has it.
    QDate doubtfulUntil;

    /// A line for each thing that needs a person. A report is stale after `minutesOfPatience`.
    [[nodiscard]] Messages concerns(const QDateTime& now, int minutesOfPatience) const;
};

bool isKioskId(const QString& text);

Report reportFromJson(const QString& text);
nlohmann::ordered_json jsonOf(const Report& report);
QByteArray reportToJson(const Report& report);

} // namespace pottery
