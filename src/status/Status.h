#pragma once

#include "formats/Message.h"
#include "storage/DataFolder.h"

#include <QDateTime>

namespace pottery
{

struct Problem {
    /// What it is about.
    enum class Code {
        Settings,
        Content,
        Font,
        Pin,
        PotFile,
        Draft,
        Gallery,
        Counts,
        Drawing,
        Sharing,
        SharedPot,
        GroupFile,
        Reporting,
        Twin
    };
    /// After a warning the exhibit goes on without something. After an error a pot, a count or a way in may be lost.
    enum class Severity { Warning, Error };

    Code code{};
    Severity severity{};
    /// When it was last seen.
    QDateTime time;
    Message message;
};

/// How a kiosk is doing. The staff screen shows one, and `pottery check` prints one.
struct Status {
    QString version = POTTERY_VERSION;
    /// On the data folder's disk, as of the last `measure`.
    qint64 freeBytes = 0;
    /// The oldest first.
    QList<Problem> problems;

    void measure(const DataFolder& folder);
    void add(Problem::Code code, const Message& message);
    void add(Problem::Code code, const Messages& messages);
};

} // namespace pottery
