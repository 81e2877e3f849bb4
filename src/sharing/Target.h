#pragma once

#include "formats/Files.h"
#include "sharing/Server.h"

#include <memory>
#include <stop_token>

namespace pottery
{

/// The server is away or unwilling, as opposed to holding a file that is unfit. It is worth trying again later.
class ServerTrouble : public FileError
{
public:
    using FileError::FileError;
};

/// Somewhere that holds files, for one thread. Paths are made by this program, of characters that need no escaping.
/// Every call may be repeated without harm. Whatever cannot be done throws a FileError.
class Target
{
public:
    static constexpr int mostListed = 100'000;

    Target() = default;
    Q_DISABLE_COPY_MOVE(Target)
    virtual ~Target() = default;

    /// Readers see all of the file or none of it.
    virtual void put(const QString& path, const QByteArray& bytes) = 0;
    /// Nothing if there is no such file.
    virtual std::optional<QByteArray> get(const QString& path, int mostMegabytes) = 0;
    /// The names of a folder's files, if it is there. They are the server's words, and never to be used as paths.
    virtual QStringList list(const QString& folder) = 0;
    /// Those of `names` that a folder has. It works even where a folder with a page in it cannot be listed.
    virtual QStringList present(const QString& folder, const QStringList& names);
    virtual void removeFolder(const QString& folder) = 0;
};

/// The file that a web server shows in place of its folder.
inline constexpr const char* pageName = "index.html";

/// A request that is under way gives up within a second of `stop`.
std::unique_ptr<Target> openTarget(const Server& server, const std::stop_token& stop = {});

std::unique_ptr<Target> folderTarget(const QString& path);
/// Gives up on a call to `target` that hangs, as one to a network folder can, and leaves it to a thread of its own.
std::unique_ptr<Target> impatientTarget(std::shared_ptr<Target> target, const Server& server, std::stop_token stop);
std::unique_ptr<Target> webDavTarget(const Server& server, const std::stop_token& stop);
std::unique_ptr<Target> s3Target(const Server& server, const std::stop_token& stop);

/// From `?region=`, or from a host such as s3.eu-west-1.amazonaws.com or pots.oss-cn-hangzhou.aliyuncs.com.
QString s3RegionOf(const QUrl& url);

} // namespace pottery
