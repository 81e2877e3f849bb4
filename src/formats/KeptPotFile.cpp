#include "formats/KeptPotFile.h"

#include "formats/Json.h"
#include "formats/PotFile.h"

#include <QCryptographicHash>
#include <QRegularExpression>
#include <nlohmann/json.hpp>

namespace pottery
{
namespace
{

GalleryRecord recordFrom(const Field& field)
{
    constexpr qint64 latest = qint64{1} << 50;
    const auto textAt = [&](const char* key) {
        return field.has(key) ? QString::fromStdString(field[key].text(32)) : QString();
    };
    if (field.has("id") && !isPotId(textAt("id")))
        field["id"].refuse(Message::translate("KeptPotFile", "must be 32 hexadecimal digits"));
    return {.code = QString::fromStdString(field["code"].text(16)),
            .keptAt = field["at"].integer(-latest, latest),
            .visibility = static_cast<Visibility>(field["standing"].choice(visibilityNames)),
            .changedAt = field["changed_at"].integer(-latest, latest),
            .id = textAt("id"),
            .revision = field.has("revision") ? field["revision"].integer(1, latest) : 1,
            .language = textAt("language")};
}

QByteArray withRecord(nlohmann::ordered_json root, const GalleryRecord& record)
{
    nlohmann::ordered_json& kept = root["kept"];
    kept["code"] = record.code.toStdString();
    kept["at"] = record.keptAt;
    kept["standing"] = visibilityNames.at(static_cast<size_t>(record.visibility));
    kept["changed_at"] = record.changedAt;
    kept["revision"] = record.revision;
    if (!record.id.isEmpty())
        kept["id"] = record.id.toStdString();
    if (!record.language.isEmpty())
        kept["language"] = record.language.toStdString();
    return QByteArray::fromStdString(root.dump() + '\n');
}

} // namespace

bool isPotId(const QString& text)
{
    static const QRegularExpression id(QRegularExpression::anchoredPattern("[0-9a-f]{32}"));
    return text.contains(id);
}

QString potIdFrom(const QByteArray& bytes)
{
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex().left(32);
}

KeptPot keptPotFromJson(const QString& text)
{
    constexpr size_t largestThumbnail = 1 << 20;
    const Field root = Field::parse(text);
    KeptPot kept{.pot = potFrom(root)};
    if (root.has("kept"))
        kept.record = recordFrom(root["kept"]);
    if (root.has("thumbnail"))
        kept.thumbnail = QByteArray::fromBase64(QByteArray::fromStdString(root["thumbnail"].text(largestThumbnail)));
    return kept;
}

QByteArray keptPotToJson(const Pot& pot, const GalleryRecord& record, const QByteArray& thumbnail)
{
    nlohmann::ordered_json root = potDocument(pot);
    root["thumbnail"] = thumbnail.toBase64().toStdString();
    return withRecord(std::move(root), record);
}

KeptPot readKeptPot(const QString& path)
{
    return naming(path, [&] { return keptPotFromJson(readText(path, potLimits::mostMegabytes)); });
}

void rewriteRecord(const QString& path, const GalleryRecord& record)
{
    const QString text = naming(path, [&] {
        QString read = readText(path, potLimits::mostMegabytes);
        potFromJson(read); // refuses what is not a pot
        return read;
    });
    auto root = nlohmann::ordered_json::parse(text.toStdString(), nullptr, true, /*ignore_comments=*/true);
    writeFile(path, withRecord(std::move(root), record));
}

} // namespace pottery
