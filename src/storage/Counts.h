#pragma once

#include "storage/Database.h"

#include <QDate>

namespace pottery
{

/// How often things happened on each day, here and at the other kiosks that this one knows of. No row is about one
/// visitor. Whatever fails throws a FileError.
class Counts
{
public:
    /// Such as the measure "language" and the item "fr".
    using Event = std::pair<QString, QString>;
    using Totals = QList<std::pair<QString, int>>;

    struct Row {
        QDate day;
        Event event;
        int count = 0;
    };
    struct Kiosk {
        QString id;
        QString name;
        /// Up to this day its counts did not say whose they were, so a backup may have brought them from another.
        QDate doubtfulUntil;
    };

    explicit Counts(const QString& path);

    /// Says whose counts `add` adds to. Any that are another's, as in a folder that was copied, stay that one's.
    void claim(const QString& id, const QString& name);
    void add(QDate day, const QList<Event>& events);

    /// This one first.
    [[nodiscard]] QList<Kiosk> kiosks();
    // In each of these both days are included, and no `kiosk` is all of them.
    /// The commonest item first.
    [[nodiscard]] Totals byItem(const QString& measure, QDate from, QDate to, const QString& kiosk = {});
    /// One for each day, with or without visits.
    [[nodiscard]] Totals visitsByDay(QDate from, QDate to, const QString& kiosk = {});
    /// By their ids. They add up to the visits of all.
    [[nodiscard]] Totals visitsByKiosk(QDate from, QDate to);
    [[nodiscard]] QList<Row> rows(QDate from, QDate to, const QString& kiosk = {});
    /// With a byte order mark, without which Excel takes it for Latin-1.
    [[nodiscard]] QByteArray csv(char separator, QDate from = {1, 1, 1}, QDate to = {9999, 1, 1},
                                 const QString& kiosk = {});
    /// The sum of all of a kiosk's counts in each month, such as "2027-03".
    [[nodiscard]] QMap<QString, qint64> monthSums(const QString& kiosk);

    /// Notes that the kiosk ran on this day.
    void markOpen(QDate day);
    void forgetOpeningsAfter(QDate day);
    /// The first of the last `days` opening days before `today`, or an invalid date if there are not so many.
    [[nodiscard]] QDate openedSince(int days, QDate today);

    void copyTo(const QString& path);
    /// Both take the larger of each kiosk's counts, so that nothing is doubled by coming twice.
    void merge(const Kiosk& kiosk, const QList<Row>& rows);
    void mergeFrom(const QString& path);

private:
    [[nodiscard]] QString ownId();
    /// `ending` follows a condition on the days and the kiosk.
    QSqlQuery select(const QString& columns, QDate from, QDate to, const QString& kiosk, const QString& ending,
                     const QVariantList& values = {});
    void takeUpOwnRows();
    void findCopiedDays();

    Database m_database;
};

} // namespace pottery
