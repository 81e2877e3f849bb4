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
    /// Reading begins at `chapter`, and those before it are history.
    void startAfresh(const QString& gallery, int chapter = 0);
    void hear(const QList<Change>& changes, const Bookmark& reached);
    /// The last word on a pot, of what has been heard.
    [[nodiscard]] std::optional<Change> heardOf(const QString& id);

    /// How many chapters from the first are still to be read. They are read backward.
    [[nodiscard]] int unreadHistory();
    void hearHistory(const QList<Change>& changes, int unread);

    [[nodiscard]] int outboxSize();
    /// The newest first, because its maker may be waiting. One that has failed goes behind the others.
    [[nodiscard]] std::optional<Change> takeToSend();
    void markSent(const Change& change);
    /// It is not taken again until all history has been read.
    void holdBack(const Change& change);
    [[nodiscard]] bool isWaitingToSend(const QString& id);
    /// For a change to a pot that is no longer here.
    void drop(const Change& change);

    [[nodiscard]] int inboxSize();
    [[nodiscard]] bool hasUntriedInInbox();
    [[nodiscard]] std::optional<Change> takeToFollow();
    void markFollowed(const Change& change);
    /// Its file is unfit, perhaps only for this version. It stays out of the inbox until `reconsider`.
    void markRefused(const Change& change);
    void reconsider();
    /// Puts the pots that were damaged here, and whose files the server should have, back into the inbox.
    void askForDamagedPots();

private:
    void note(const QList<Change>& changes);
    /// The first row of `rows`, whose try is counted before it is made.
    std::optional<Change> take(const QString& table, const QString& rows);

    Database& m_index;
};

} // namespace pottery
