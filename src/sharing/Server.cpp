#include "sharing/Server.h"

#include "formats/Files.h"

namespace pottery
{

void Server::takeFromEnvironment()
{
    user = qEnvironmentVariable("POTTERY_SERVER_USER", user);
    secret = qEnvironmentVariable("POTTERY_SERVER_SECRET", secret);
}

QString readSecret(const DataFolder& folder)
{
    const QString path = folder.secretPath();
    return QFile::exists(path) ? naming(path, [&] { return readText(path, 1).trimmed(); }) : QString();
}

void writeSecret(const DataFolder& folder, const QString& secret)
{
    makeFolderFor(folder.secretPath());
    writeFile(folder.secretPath(), secret.toUtf8() + '\n', Readers::Owner);
}

} // namespace pottery
