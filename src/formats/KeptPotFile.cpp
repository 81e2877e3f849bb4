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

Keeping keepingFrom(const Field& field)
{
    constexpr qint64 latest = qint64{1} << 50;
    const auto textAt = [&](const char* key) {
        return field.has(key) ? QString::fromStdString(field[key].text(32)) : QString();
    };
    if (field.has("id") && !isPotId(textAt("id")))
        field["id"].refuse(QCoreApplication::translate("KeptPotFile", "must be 32 hexadecimal digits"));
    return {.code = QString::fromStdString(field["code"].text(16)),
            .keptAt = field["at"].integer(-latest, latest),
            .standing = static_cast<Standing>(field["standing"].choice(standingNames)),
            .changedAt = field["changed_at"].integer(-latest, latest),
            .id = textAt("id"),
            .revision = field.has("revision") ? field["revision"].integer(1, latest) : 1,
            .language = textAt("language")};
}

QByteArray withKeeping(nlohmann::ordered_json root, const Keeping& keeping)
{
    nlohmann::ordered_json& kept = root["kept"];
    kept["code"] = keeping.code.toStdString();
    kept["at"] = keeping.keptAt;
    kept["standing"] = standingNames.at(static_cast<size_t>(keeping.standing));
    kept["changed_at"] = keeping.changedAt;
    kept["revision"] = keeping.revision;
    if (!keeping.id.isEmpty())
        kept["id"] = keeping.id.toStdString();
    if (!keeping.language.isEmpty())
        kept["language"] = keeping.language.toStdString();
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
        kept.keeping = keepingFrom(root["kept"]);
    if (root.has("thumbnail"))
        kept.thumbnail = QByteArray::fromBase64(QByteArray::fromStdString(root["thumbnail"].text(largestThumbnail)));
    return kept;
}

QByteArray keptPotToJson(const Pot& pot, const Keeping& keeping, const QByteArray& thumbnail)
{
    auto root = nlohmann::ordered_json::parse(potToJson(pot).toStdString());
    root["thumbnail"] = thumbnail.toBase64().toStdString();
    return withKeeping(std::move(root), keeping);
}

KeptPot readKeptPot(const QString& path)
{
    return naming(path, [&] { return keptPotFromJson(readText(path, potLimits::mostMegabytes)); });
}

void rewriteKeeping(const QString& path, const Keeping& keeping)
{
    const QString text = naming(path, [&] {
        QString read = readText(path, potLimits::mostMegabytes);
        potFromJson(read); // refuses what is not a pot
        return read;
    });
    auto root = nlohmann::ordered_json::parse(text.toStdString(), nullptr, true, /*ignore_comments=*/true);
    writeFile(path, withKeeping(std::move(root), keeping));
}

} // namespace pottery
