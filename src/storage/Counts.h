#pragma once

#include "storage/Database.h"

#include <QDate>

namespace pottery
{

/// How often things happened on each day. No row is about one visitor. Whatever fails throws a FileError.
class Counts
{
public:
    /// Such as the measure "language" and the item "fr".
    using Event = std::pair<QString, QString>;
    using Totals = QList<std::pair<QString, int>>;

    explicit Counts(const QString& path);

    void add(QDate day, const QList<Event>& events);
    /// The commonest item first. Both days are included.
    [[nodiscard]] Totals byItem(const QString& measure, QDate from, QDate to);
    /// One for each day, with or without visits.
    [[nodiscard]] Totals visitsByDay(QDate from, QDate to);
    /// With a byte order mark, without which Excel takes it for Latin-1.
    [[nodiscard]] QByteArray csv(char separator);

    /// Notes that the kiosk ran on this day.
    void markOpen(QDate day);
    void forgetOpeningsAfter(QDate day);
    /// The first of the last `days` opening days before `today`, or an invalid date if there are not so many.
    [[nodiscard]] QDate openedSince(int days, QDate today);

    void copyTo(const QString& path);
    /// Takes the larger of each count, so that restoring one backup twice does not double them.
    void mergeFrom(const QString& path);

private:
    Database m_database;
};

} // namespace pottery
