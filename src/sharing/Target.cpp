#include "sharing/Target.h"

namespace pottery
{

std::unique_ptr<Target> openTarget(const Server& server, const std::stop_token& stop)
{
    if (server.address.kind == Address::Kind::Folder)
        return folderTarget(server.address.url.toLocalFile());
    return server.address.kind == Address::Kind::S3 ? s3Target(server, stop) : webDavTarget(server, stop);
}

} // namespace pottery
