#include "cli/Command.h"
#include "cli/Pictures.h"
#include "formats/PotFile.h"
#include "sharing/SharedGallery.h"

#include <QDateTime>

#include <iostream>

namespace pottery
{
namespace
{

void upload(const QCommandLineParser& line)
{
    const Server server = serverOf(line, "to");
    const KeptPot kept = readKeptPot(line.positionalArguments().front());
    const qint64 now = QDateTime::currentMSecsSinceEpoch();
    GalleryRecord record = kept.record.value_or(GalleryRecord{.keptAt = now, .changedAt = now});
    record.language = labelLanguage(line, kept);
    const Museum museum = museumOf(line);
    if (server.address.kind == Address::Kind::Folder && !QDir().mkpath(addressOf(server)))
        throw FileError(addressOf(server) + ": is not a folder, and cannot be made one");

    withoutDisplay([&] {
        const QString id = naming(addressOf(server),
                                  [&] { return SharedGallery(*openTarget(server), museum).upload(kept.pot, record); });
        std::cout << id.toStdString() << '\n';
    });
}

void download(const QCommandLineParser& line)
{
    const Server server = serverOf(line, "from");
    if (!line.isSet("output"))
        throw UsageError("name the pot file to write with -o");
    const QString id = line.positionalArguments().front().trimmed().toLower();
    if (!isPotId(id))
        throw FileError('"' + excerpt(id) + "\" is not a pot's id, which is 32 hexadecimal digits");
    const auto kept = naming(addressOf(server), [&] { return SharedGallery(*openTarget(server), {}).fetch(id); });
    if (!kept)
        throw FileError(addressOf(server) + ": has no pot " + id);
    writePot(line.value("output"), kept->pot);
}

} // namespace

Command uploadCommand()
{
    return {"upload",
            "Put a pot and its page into a shared gallery, and print its id.",
            {"POT.json"},
            labelOptions() << targetOption("to"),
            upload};
}

Command downloadCommand()
{
    return {"download", "Fetch a pot from a shared gallery.", {"ID"}, {targetOption("from"), outputOption()}, download};
}

} // namespace pottery
