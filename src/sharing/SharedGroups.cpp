#include "sharing/SharedGroups.h"

#include "exports/GroupPage.h"
#include "sharing/Http.h"

#include <QTextStream>
#include <nlohmann/json.hpp>

namespace pottery
{
namespace
{

constexpr const char* groupsPath = "office/groups.json";

/// It is under `pots/`, which the servers of earlier versions already let the public read.
QString groupPageOf(const QString& id)
{
    return "pots/groups/" + id + '/' + pageName;
}

} // namespace

SharedGroups::SharedGroups(Target& target, Museum museum, Database& index)
    : m_target(target), m_museum(std::move(museum)), m_index(index)
{
}

QUrl SharedGroups::linkTo(const QUrl& publicAddress, const QString& id)
{
    return urlUnder(publicAddress, groupPageOf(id));
}

Groups SharedGroups::exchange(Groups ours, bool wasOutOfTouch)
{
    Groups theirs;
    // One that has been cut short is no JSON at all, and is made again. A newer version's is refused.
    if (const std::optional<QByteArray> bytes = m_target.get(groupsPath, mostGroupMegabytes);
        bytes && nlohmann::json::accept(*bytes))
        theirs = naming(groupsPath, [&] { return groupsFromJson(QTextStream(*bytes).readAll()); });
    for (Groups* groups : {&ours, &theirs}) {
        for (Group& group : *groups)
            group.heardAt = 0;
    }
    Groups all = merged(theirs, wasOutOfTouch ? withoutLatecomers(ours, theirs) : ours);
    if (all != theirs)
        m_target.put(groupsPath, groupsToJson(all));
    return all;
}

void SharedGroups::publish(const Groups& groups)
{
    m_index.run("CREATE TABLE IF NOT EXISTS group_pages (id TEXT PRIMARY KEY, digest TEXT)");
    SyncQueues queues(m_index);
    const QString gallery = queues.bookmark().gallery;
    for (Group group : groups) {
        for (const QString& id : group.pots.keys()) {
            if (const std::optional<Change> heard = queues.heardOf(id); !heard || !heard->isOnShow())
                group.pots.remove(id);
        }
        const QString digest = potIdFrom((gallery + group.pots.keys().join(' ')).toUtf8());
        if (m_index.value("SELECT digest FROM group_pages WHERE id = ?", {group.id}) == digest)
            continue;
        m_target.put(groupPageOf(group.id), groupPage(group, m_museum));
        m_index.run("REPLACE INTO group_pages VALUES (?, ?)", {group.id, digest});
    }
}

} // namespace pottery
