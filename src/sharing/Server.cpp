#include "sharing/Server.h"

#include "formats/Files.h"

namespace pottery
{

Server Server::of(const DataFolder& folder, const QVariantMap& settings)
{
    Server server{addressFrom(settings["server"].toString()), settings["server_user"].toString(), readSecret(folder)};
    server.takeFromEnvironment();
    return server;
}

void Server::takeFromEnvironment()
{
    user = qEnvironmentVariable("POTTERY_SERVER_USER", user);
    secret = qEnvironmentVariable("POTTERY_SERVER_SECRET", secret);
}

QUrl publicAddressOf(const QVariantMap& settings)
{
    const QString address = settings["public_address"].toString();
    return address.isEmpty() || settings["server"].toString().isEmpty() ? QUrl() : webAddressFrom(address);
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
