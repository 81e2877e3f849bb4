#pragma once

#include <QMap>
#include <QStringList>

namespace pottery
{

/// A class, or any party whose pots belong together. Nothing in it is about a person, so it has a number and no name.
struct Group {
    static constexpr int mostPots = 500;

    /// 32 hexadecimal digits that cannot be guessed, because they are in the link to its page.
    QString id;
    int number = 1;
    /// In milliseconds since 1970, by the clock of the kiosk that began it.
    qint64 startedAt = 0;
    /// Of its page.
    QString language;
    bool hasEnded = false;
    bool isEverywhere = false;
    /// The ids of those that take part, unless all do.
    QStringList kiosks;
    /// Each pot's code, by its id.
    QMap<QString, QString> pots;
    /// When this kiosk first knew of it, by its own clock. No other is told.
    qint64 heardAt = 0;

    friend bool operator==(const Group&, const Group&) = default;
};

/// The newest first.
using Groups = QList<Group>;
inline constexpr int mostGroups = 50;
inline constexpr int mostGroupMegabytes = 4;

/// All that either knows. A group only ever gains pots and kiosks, and ends, so kiosks may merge in any order.
Groups merged(Groups ours, const Groups& theirs);

/// For a kiosk that has been out of touch. If a group has been ended meanwhile, nobody knows which of the pots that it
/// has added since came after that, and so are strangers'. They are taken out.
Groups withoutLatecomers(Groups ours, const Groups& theirs);

Groups groupsFromJson(const QString& text);
QByteArray groupsToJson(const Groups& groups);

} // namespace pottery
