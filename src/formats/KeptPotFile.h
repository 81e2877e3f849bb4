#pragma once

#include "clay/Pot.h"

#include <QString>

#include <array>

namespace pottery
{

/// Who sees a kept pot. Its maker's code finds it in every state but the last.
enum class Visibility { Shown, Featured, Waiting, Hidden, Deleted };
inline constexpr std::array<std::string_view, 5> visibilityNames{"shown", "featured", "waiting", "hidden", "deleted"};

/// What the gallery adds to a pot file. Times are milliseconds since 1970.
struct GalleryRecord {
    /// Empty for a pot that was not kept by a visitor.
    QString code;
    qint64 keptAt = 0;
    Visibility visibility = Visibility::Shown;
    /// When the visibility last changed.
    qint64 changedAt = 0;
    /// Its name on every kiosk and in its link: 32 hexadecimal digits, or empty.
    QString id;
    /// It rises whenever the visibility is set. Kiosks go by this, because their clocks may be wrong.
    qint64 revision = 1;
    /// Its maker's, or empty.
    QString language;

    friend bool operator==(const GalleryRecord&, const GalleryRecord&) = default;
};

struct KeptPot {
    Pot pot;
    /// Nothing in a plain pot file.
    std::optional<GalleryRecord> record;
    /// A PNG, or empty.
    QByteArray thumbnail;
};

bool isPotId(const QString& text);
/// An id that is the same for the same bytes.
QString potIdFrom(const QByteArray& bytes);

KeptPot keptPotFromJson(const QString& text);
QByteArray keptPotToJson(const Pot& pot, const GalleryRecord& record, const QByteArray& thumbnail);

KeptPot readKeptPot(const QString& path);
/// Leaves all else in the file as it is.
void rewriteRecord(const QString& path, const GalleryRecord& record);

} // namespace pottery
