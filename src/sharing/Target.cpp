#include "sharing/Target.h"

namespace pottery
{

QStringList Target::present(const QString& folder, const QStringList& names)
{
    QStringList found = list(folder);
    found.removeIf([&](const QString& name) { return !names.contains(name); });
    return found;
}

std::unique_ptr<Target> openTarget(const Server& server, const std::stop_token& stop)
{
    if (server.address.kind == Address::Kind::Folder)
        return impatientTarget(folderTarget(server.address.url.toLocalFile()), server, stop);
    return server.address.kind == Address::Kind::S3 ? s3Target(server, stop) : webDavTarget(server, stop);
}

} // namespace pottery
