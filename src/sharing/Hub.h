#pragma once

#include "sharing/Http.h"
#include "storage/Identity.h"

namespace pottery
{

/// One heartbeat of Exhibitera's core API. The kiosk only ever asks, so it needs no open port.
struct HubPing {
    Identity kiosk;
    bool isInUse = false;
    /// By the hub's names for them: refresh, sleep, restart and shutdown.
    QMap<QString, bool> permissions;

    /// Returns those of the hub's commands that are permitted. Throws a FileError if no hub answers.
    [[nodiscard]] QStringList sendTo(const QUrl& hub, const std::stop_token& stop = {}) const;
};

} // namespace pottery
