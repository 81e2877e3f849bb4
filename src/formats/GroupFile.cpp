#include "formats/GroupFile.h"

#include "formats/Json.h"
#include "formats/KeptPotFile.h"

#include <nlohmann/json.hpp>

namespace pottery
{
namespace
{

constexpr int mostKiosksInAGroup = 1000;

Group groupFrom(const Field& field)
{
    constexpr qint64 latest = qint64{1} << 50;
    const auto idIn = [](const Field& given) {
        QString id = QString::fromStdString(given.text(32));
        if (!isPotId(id))
            given.refuse(Message::translate("KeptPotFile", "must be 32 hexadecimal digits"));
        return id;
    };
    Group group{.id = idIn(field["id"]),
                .number = static_cast<int>(field["number"].integer(1, 1'000'000'000)),
                .startedAt = field["started_at"].integer(-latest, latest),
                .language = QString::fromStdString(field["language"].text(32)),
                .hasEnded = field["ended"].flag(),
                .isEverywhere = field["everywhere"].flag(),
                .heardAt = field.has("heard_at") ? field["heard_at"].integer(-latest, latest) : 0};
    for (const Field& kiosk : field["kiosks"].list(0, mostKiosksInAGroup))
        group.kiosks.append(QString::fromStdString(kiosk.text(36)));
    for (const Field& pot : field["pots"].list(0, Group::mostPots))
        group.pots.insert(idIn(pot["id"]), QString::fromStdString(pot["code"].text(16)));
    return group;
}

} // namespace

Groups merged(Groups ours, const Groups& theirs)
{
    for (const Group& other : theirs) {
        const auto known = std::ranges::find(ours, other.id, &Group::id);
        if (known == ours.end()) {
            ours.append(other);
            continue;
        }
        known->hasEnded = known->hasEnded || other.hasEnded;
        known->kiosks += other.kiosks;
        known->kiosks.sort();
        known->kiosks.removeDuplicates();
        known->kiosks = known->kiosks.mid(0, mostKiosksInAGroup);
        known->pots.insert(other.pots);
        while (known->pots.size() > Group::mostPots)
            known->pots.remove(known->pots.lastKey());
    }
    std::ranges::sort(ours, std::greater(), [](const Group& group) { return std::pair(group.number, group.id); });
    return ours.mid(0, mostGroups);
}

Groups withoutLatecomers(Groups ours, const Groups& theirs)
{
    for (const Group& other : theirs) {
        const auto known = std::ranges::find(ours, other.id, &Group::id);
        if (known != ours.end() && other.hasEnded && (other.isEverywhere || other.kiosks.size() > 1))
            known->pots = other.pots;
    }
    return ours;
}

Groups groupsFromJson(const QString& text)
{
    const Field root = Field::parse(text);
    root.checkVersion(1);
    Groups groups;
    for (const Field& group : root["groups"].list(0, mostGroups))
        groups.append(groupFrom(group));
    return groups;
}

QByteArray groupsToJson(const Groups& groups)
{
    using Ordered = nlohmann::ordered_json;
    Ordered list = Ordered::array();
    for (const Group& group : groups) {
        Ordered& entry = list.emplace_back(Ordered{{"id", group.id.toStdString()},
                                                   {"number", group.number},
                                                   {"started_at", group.startedAt},
                                                   {"language", group.language.toStdString()},
                                                   {"ended", group.hasEnded},
                                                   {"everywhere", group.isEverywhere},
                                                   {"kiosks", Ordered::array()},
                                                   {"pots", Ordered::array()}});
        for (const QString& kiosk : group.kiosks)
            entry["kiosks"].push_back(kiosk.toStdString());
        for (const QString& id : group.pots.keys())
            entry["pots"].push_back({{"id", id.toStdString()}, {"code", group.pots[id].toStdString()}});
        if (group.heardAt != 0)
            entry["heard_at"] = group.heardAt;
    }
    return QByteArray::fromStdString(
        Ordered{{"format", "pottery-kiosk/groups"}, {"version", 1}, {"groups", list}}.dump() + '\n');
}

} // namespace pottery
