#pragma once

#include "storage/DataFolder.h"
#include "storage/PieceLibrary.h"

#include <QSize>
#include <QVariantMap>

namespace pottery
{

/// The most that is kept of a museum's logo.
inline constexpr QSize logoSize(1600, 400);

/// The glazes and pieces that a kiosk has with this data folder, and all that is wrong in its `content/`.
struct Content {
    Content(const DataFolder& folder, const QVariantMap& settings);

    GlazeLibrary glazes;
    PieceLibrary pieces;
    /// A line for each, which names the file and says what to do.
    QStringList problems;
};

/// Throws a FileError unless it is a translation that the kiosk can use under this name.
void checkTranslation(const QString& file);

/// A line of advice for a file that nothing reads.
QString adviceOnUnread(const QString& file);

/// True for what Windows leaves on a USB stick. What macOS leaves is hidden.
bool isSystemFile(const QString& file);

} // namespace pottery
