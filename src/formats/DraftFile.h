#pragma once

#include "clay/Pot.h"

#include <QStringList>

namespace pottery
{

/// Where a visit had got to. Any of it may be empty.
struct SavedVisit {
    QString step;
    /// The id of the piece that was being copied.
    QString piece;
    QString language;
    /// The names of the access options that were on.
    QStringList access;

    friend bool operator==(const SavedVisit&, const SavedVisit&) = default;
};

/// A pot file with the visit in it, so that no crash can leave one of them newer than the other.
struct Draft {
    Pot pot;
    SavedVisit visit;
};

/// A visit that is missing or unfit does not cost the pot.
Draft readDraft(const QString& path);
void writeDraft(const QString& path, const Draft& draft);

} // namespace pottery
