#include "sharing/Hub.h"

#include "formats/Json.h"

#include <nlohmann/json.hpp>

namespace pottery
{

QStringList HubPing::sendTo(const QUrl& hub, const std::stop_token& stop) const
{
    static const QMap<QString, QString> permissionFor{{"refresh_page", "refresh"},
                                                      {"sleep_display", "sleep"},
                                                      {"wake_display", "sleep"},
                                                      {"restart", "restart"},
                                                      {"shutdown", "shutdown"}};
    nlohmann::json body{
        {"uuid", kiosk.id.toStdString()}, {"id", kiosk.name.toStdString()}, {"current_interaction", isInUse}};
    for (const QString& name : permissions.keys())
        body["permissions"][name.toStdString()] = permissions[name];
    const Http::Answer answer = Http({.patience = std::chrono::seconds(5)}, stop)
                                    .ask({"POST",
                                          urlUnder(hub, "core/ping"),
                                          {"Content-Type: application/json"},
                                          QByteArray::fromStdString(body.dump()),
                                          1});
    QStringList commands;
    try {
        for (const Field& command : Field::parse(answer.body)["commands"].list(0, 10'000)) {
            // The hub also queues commands for its own apps, and those need not be text.
            if (const QString name = command.isText() ? QString::fromStdString(command.text(1 << 20)) : QString();
                permissions.value(permissionFor.value(name)))
                commands.append(name);
        }
    } catch (const FileError&) {
        throw ServerTrouble(Message::translate("Hub", "What answers there is not an Exhibitera hub.") +
                            QString(" (HTTP %1)").arg(answer.status));
    }
    return commands;
}

} // namespace pottery
