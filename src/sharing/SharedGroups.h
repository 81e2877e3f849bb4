#pragma once

#include "exports/Keepsakes.h"
#include "formats/GroupFile.h"
#include "sharing/SyncQueues.h"

namespace pottery
{

/// The groups on a target, and their pages. They are one file, which each kiosk merges with its own and writes back.
/// So what one kiosk overwrites, another puts back at its next round.
class SharedGroups
{
public:
    SharedGroups(Target& target, Museum museum, Database& index);

    [[nodiscard]] static QUrl linkTo(const QUrl& publicAddress, const QString& id);

    /// Returns all that this kiosk and the server know, once the server has it.
    Groups exchange(Groups ours, bool wasOutOfTouch = false);
    /// Puts up those pages that are no longer right. Call it only when all of the log has been heard.
    void publish(const Groups& groups);

private:
    Target& m_target;
    Museum m_museum;
    Database& m_index;
};

} // namespace pottery
