#include "sharing/SharedGallery.h"

#include "formats/PotFile.h"
#include "sharing/ConnectionCheck.h"
#include "sharing/Http.h"

#include <QTextStream>
#include <nlohmann/json.hpp>

namespace pottery
{
namespace
{

constexpr const char* viewerScript = ":/web/viewer.js";
constexpr const char* identityPath = "gallery.json";
constexpr int layoutVersion = 1;

QString folderOf(const QString& id)
{
    return "pots/" + id.left(2) + '/' + id;
}

QString tombstoneOf(const QString& id)
{
    return "withdrawn/" + id.left(2) + '/' + id;
}

} // namespace

QUrl SharedGallery::linkTo(const QUrl& publicAddress, const QString& id)
{
    return urlUnder(publicAddress, folderOf(id) + '/' + pageName); // a bucket has no index pages
}

bool SharedGallery::hasViewer()
{
    return QFile::exists(viewerScript);
}

std::optional<QString> SharedGallery::identity()
{
    const std::optional<QByteArray> bytes = m_target.get(identityPath, 1);
    if (!bytes)
        return {};
    return naming(identityPath, [&] {
        const Field root = Field::parse(QTextStream(*bytes).readAll());
        root.checkVersion(layoutVersion);
        return QString::fromStdString(root["id"].text(64));
    });
}

QString SharedGallery::establish()
{
    if (const std::optional<QString> known = identity())
        return *known;
    QString id = DataFolder::uniqueName();
    const nlohmann::ordered_json root{
        {"format", "pottery-kiosk/gallery"}, {"version", layoutVersion}, {"id", id.toStdString()}};
    m_target.put(identityPath, QByteArray::fromStdString(root.dump() + '\n'));
    return id;
}

QString SharedGallery::publishViewer()
{
    if (!hasViewer())
        return {};
    const QByteArray script = readBytes(viewerScript, 8);
    const QString name = potIdFrom(script).left(12) + ".js"; // so that older pages keep theirs
    if (!m_target.list("viewer").contains(name))
        m_target.put("viewer/" + name, script);
    return "../../../viewer/" + name;
}

void SharedGallery::publish(const Pot& pot, const GalleryRecord& record)
{
    const QString folder = folderOf(record.id);
    Keepsakes keepsakes(pot, m_museum, record.language);
    const QList<std::pair<QString, std::function<QByteArray()>>> files{
        {"pot.stl", [&] { return keepsakes.stl(Keepsakes::Size::Fired); }},
        {"pot.glb", [&] { return keepsakes.glb(Keepsakes::Size::Fired); }},
        {"photo.jpg", [&] { return keepsakes.photo(); }},
        {"postcard.jpg", [&] { return keepsakes.postcard(); }},
        {"pot.json", [&] { return keptPotToJson(pot, record, {}); }},
        {pageName, [&] { return keepsakes.page(publishViewer(), record.code); }}};
    QStringList names;
    for (const auto& [name, make] : files)
        names.append(name);
    const QStringList there = m_target.present(folder, names);
    for (const auto& [name, make] : files) {
        if (!there.contains(name))
            m_target.put(folder + '/' + name, make());
    }
}

void SharedGallery::withdraw(const QString& id)
{
    m_target.removeFolder(folderOf(id));
    m_target.put(tombstoneOf(id), "\n");
}

bool SharedGallery::hasKnown(const QString& id)
{
    return m_target.get(tombstoneOf(id), 1) || !m_target.present(folderOf(id), {pageName}).isEmpty();
}

std::optional<KeptPot> SharedGallery::fetch(const QString& id)
{
    const QString path = folderOf(id) + "/pot.json";
    try {
        const std::optional<QByteArray> bytes = m_target.get(path, potLimits::mostMegabytes);
        return bytes ? std::optional(keptPotFromJson(QTextStream(*bytes).readAll())) : std::nullopt;
    } catch (const ServerTrouble&) {
        throw;
    } catch (const FileError& error) {
        throw FileError(path + ": " + error.message());
    }
}

QString SharedGallery::upload(const Pot& pot, GalleryRecord record)
{
    const QString ownId = potIdFrom(establish().toUtf8() + potToJson(pot)); // which the pot alone does not give away
    std::optional<KeptPot> there = record.id.isEmpty() ? std::nullopt : fetch(record.id);
    if (record.id.isEmpty() || (there && there->pot != pot)) { // an edited copy is another pot
        record.id = ownId;
        there = fetch(ownId);
    }
    if (!there && m_target.get(tombstoneOf(record.id), 1))
        throw FileError(tr("Staff have hidden or deleted this pot. They can show it again at a kiosk."));
    if (record.visibility > Visibility::Featured) {
        record.visibility = Visibility::Shown;
        ++record.revision;
    }
    publish(pot, record);
    ChangeLog(m_target).append({record.id, record.revision, record.visibility});
    return record.id;
}

void SharedGallery::test(const QUrl& publicAddress, const std::stop_token& stop)
{
    establish();
    checkConnection(m_target, folderOf(DataFolder::uniqueName()), publicAddress, stop);
}

} // namespace pottery
