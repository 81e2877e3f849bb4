#pragma once

#include "formats/KeptPotFile.h"
#include "sharing/Target.h"

namespace pottery
{

/// A pot was given a visibility. Of two for one pot the higher revision holds, and in a tie the more cautious
/// visibility.
struct Change {
    QString id;
    qint64 revision = 1;
    Visibility visibility = Visibility::Shown;

    [[nodiscard]] bool isOnShow() const { return visibility <= Visibility::Featured; }
    /// One that waits for approval is its maker's to take home already.
    [[nodiscard]] bool hasPage() const { return visibility <= Visibility::Waiting; }

    friend bool operator==(const Change&, const Change&) = default;
};

/// Every change to a shared gallery, in numbered chapters, so that a kiosk reads only on from where it was. A change
/// is the name of a file, so one listing reads a chapter. It needs no clock, no lock and no identity of the writer.
class ChangeLog
{
public:
    static constexpr int chapterSize = 100;

    /// So many chapters are also bound into one file, once they have closed.
    static constexpr int volumeSize = 100;

    explicit ChangeLog(Target& target) : m_target(target) {}

    struct Chapter {
        QList<Change> changes;
        /// The next has begun, so nothing that matters can be added to this one.
        bool isClosed = false;
    };
    Chapter read(int chapter);

    [[nodiscard]] QList<Change> changesIn(int chapter);
    /// All of a volume whose chapters have closed, in their order. If nobody has bound it yet, this does.
    QList<Change> volume(int number);
    /// The last chapter that has begun, found by halving.
    [[nodiscard]] int newestFrom(int chapter);

    /// `from` is any chapter that is known to have begun.
    void append(const Change& change, int from = 0);

    [[nodiscard]] static QString pathOf(const Change& change, int chapter);

private:
    Target& m_target;
};

} // namespace pottery
