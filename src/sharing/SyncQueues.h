#pragma once

#include "sharing/ChangeLog.h"
#include "storage/Database.h"

namespace pottery
{

/// What a kiosk has yet to tell a shared gallery, and what it has heard from it, kept in the gallery's index.
/// The outbox is every pot whose visibility the server has not heard of. A trigger fills it, so no crash comes between
/// keeping a pot and queueing it, and an index that is made again has it again.
class SyncQueues
{
public:
    explicit SyncQueues(Database& index);

    /// How far the log has been read.
    struct Bookmark {
        QString gallery;
        int chapter = 0;
        int changes = 0;
    };
    [[nodiscard]] Bookmark bookmark();
    /// Forgets what was heard, so that every pot is in the outbox.
    void startAfresh(const QString& gallery);
    void hear(const QList<Change>& changes, const Bookmark& reached);

    [[nodiscard]] int outboxSize();
    /// The newest first, because its maker may be waiting. One that has failed goes behind the others.
    [[nodiscard]] std::optional<Change> takeToSend();
    void markSent(const Change& change);
    /// For a change to a pot that is no longer here.
    void drop(const Change& change);

    [[nodiscard]] int inboxSize();
    [[nodiscard]] std::optional<Change> takeToFollow();
    void markFollowed(const Change& change);
    /// Its file is unfit, perhaps only for this version. It stays out of the inbox until `reconsider`.
    void markRefused(const Change& change);
    void reconsider();
    /// Puts the pots that were damaged here, and whose files the server should have, back into the inbox.
    void askForDamagedPots();

private:
    void note(const Change& change);
    /// The first row of `rows`, whose try is counted before it is made.
    std::optional<Change> take(const QString& table, const QString& rows);

    Database& m_index;
};

} // namespace pottery
