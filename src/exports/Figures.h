#pragma once

#include "exports/Keepsakes.h"
#include "storage/Counts.h"

namespace pottery
{

/// The counts of some days, in the words of one language, as a funder is given them.
struct Figures {
    static constexpr int mostDays = 100 * 366;

    struct Table {
        QString title;
        /// What its numbers are of.
        QString unit;
        QList<std::pair<QString, int>> rows;
    };
    struct Day {
        QDate date;
        int visits = 0;
        /// For each row of `steps`.
        QList<int> reached;
    };

    QString language;
    QString title;
    QDate first;
    QDate last;
    /// The days, and whose figures they are.
    QString period;
    QString whose;
    QString note;
    Table totals;
    Table steps;
    Table minutes;
    Table languages;
    Table glazes;
    Table kiosks;
    QList<Day> days;
};

/// Both days are included. `kiosk` is an id, or empty for all.
Figures figuresOf(Counts& counts, QDate first, QDate last, const QString& kiosk, const Museum& museum,
                  const QString& language);

/// A month or a year by its name, and other days by the first and the last.
QString periodName(QDate first, QDate last, const QLocale& locale);

/// One page. Its fonts need a QGuiApplication.
QByteArray figuresPdf(const Figures& figures, const Museum& museum);
QByteArray figuresWorkbook(const Figures& figures, const Museum& museum);

} // namespace pottery
