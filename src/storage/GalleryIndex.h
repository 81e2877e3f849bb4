#pragma once

#include "formats/KeptPotFile.h"
#include "storage/Database.h"

#include <QDateTime>

namespace pottery
{

/// What the files under `pots/` say, in a form that is quick to ask however many there are. It can always be made
/// again from them. Paths are relative to `pots/`.
class GalleryIndex
{
public:
    struct Entry {
        QString path;
        GalleryRecord record;
    };
    /// `Shown` takes in the featured pots too.
    using Shelf = Visibility;

    explicit GalleryIndex(const QString& path, Database::Access access = Database::Access::ReadWrite);

    void put(const Entry& entry);
    void remove(const QString& path);
    /// Puts the pot's id into the table `damaged`, for a shared gallery to make good.
    void noteDamage(const QString& path);

    [[nodiscard]] int count(Shelf shelf);
    /// Newest first. Those that a wrong clock has dated in the future come last, or they would head it for years.
    [[nodiscard]] QList<Entry> page(Shelf shelf, int first, int count,
                                    qint64 now = QDateTime::currentMSecsSinceEpoch());
    /// What staff may narrow a shelf to: the start of a code, and when the pots were kept.
    struct Filter {
        QString code;
        qint64 from = std::numeric_limits<qint64>::min();
        qint64 before = std::numeric_limits<qint64>::max();

        friend bool operator==(const Filter&, const Filter&) = default;
    };
    [[nodiscard]] int count(Shelf shelf, const Filter& filter);
    [[nodiscard]] QList<Entry> page(Shelf shelf, const Filter& filter, int first, int count);
    [[nodiscard]] std::optional<Entry> at(const QString& path);
    [[nodiscard]] std::optional<Entry> withCode(const QString& code);
    [[nodiscard]] std::optional<Entry> withId(const QString& id);
    /// When the last pot was kept, of those up to `horizon`.
    [[nodiscard]] qint64 newestTime(qint64 horizon = std::numeric_limits<qint64>::max());

    /// Notes what the clock says, and returns what it said the last time, or 0.
    qint64 noteClock(qint64 now);
    /// The latest time that has been noted.
    [[nodiscard]] qint64 latestClock();
    /// Has all that is dated in the future count from now. No file is altered.
    void forgetTheFuture(qint64 now);

    /// The pots of exactly this visibility that have had it since a time in this span.
    [[nodiscard]] QStringList unchangedSince(Visibility visibility, qint64 from, qint64 to);

    /// When each folder had last changed as it was indexed. The top one is ".".
    [[nodiscard]] QMap<QString, qint64> folders();
    [[nodiscard]] std::optional<qint64> stampOf(const QString& folder);
    void stamp(const QString& folder, qint64 changedAt);
    void forget(const QString& folder);
    [[nodiscard]] QStringList pathsIn(const QString& folder);

    /// False until every file has been indexed once.
    [[nodiscard]] bool isWhole();
    void markWhole();

    [[nodiscard]] Database& database() { return m_database; }

private:
    [[nodiscard]] QList<Entry> entries(const QString& condition, const QVariantList& values);

    Database m_database;
};

} // namespace pottery
