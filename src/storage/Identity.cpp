#include "storage/Identity.h"

#include "formats/Json.h"
#include "formats/KeptPotFile.h"
#include "formats/ReportFile.h"
#include "system/System.h"

#include <QUuid>
#include <nlohmann/json.hpp>

namespace pottery
{
namespace
{

/// Hashed, as systemd asks of whoever stores it.
std::string machineMark()
{
    return potIdFrom("pottery-kiosk" + os::machineId()).toStdString();
}

} // namespace

Identity Identity::fresh()
{
    return {QUuid::createUuid().toString(QUuid::WithoutBraces), QSysInfo::machineHostName()};
}

std::optional<Identity> Identity::in(const DataFolder& folder)
{
    const QString path = folder.identityPath();
    if (!QFile::exists(path))
        return {};
    return naming(path, [&] {
        const Field root = Field::parse(readText(path, 1));
        const Identity identity{QString::fromStdString(root["id"].text(36)),
                                QString::fromStdString(root["name"].text(300))};
        return root["machine"].is(machineMark()) && isKioskId(identity.id) ? std::optional(identity) : std::nullopt;
    });
}

void Identity::storeIn(const DataFolder& folder) const
{
    const nlohmann::ordered_json root{
        {"id", id.toStdString()}, {"name", name.toStdString()}, {"machine", machineMark()}};
    makeFolderFor(folder.identityPath());
    writeFile(folder.identityPath(), QByteArray::fromStdString(root.dump(2) + '\n'));
}

} // namespace pottery
