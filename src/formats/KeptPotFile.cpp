#include "formats/KeptPotFile.h"

#include "formats/Json.h"
#include "formats/PotFile.h"

#include <nlohmann/json.hpp>

namespace pottery
{
namespace
{

Keeping keepingFrom(const Field& field)
{
    constexpr qint64 latest = qint64{1} << 50;
    return {.code = QString::fromStdString(field["code"].text(16)),
            .keptAt = field["at"].integer(-latest, latest),
            .standing = static_cast<Standing>(field["standing"].choice(standingNames)),
            .changedAt = field["changed_at"].integer(-latest, latest)};
}

void write(const QString& path, nlohmann::ordered_json root, const Keeping& keeping)
{
    nlohmann::ordered_json& kept = root["kept"];
    kept["code"] = keeping.code.toStdString();
    kept["at"] = keeping.keptAt;
    kept["standing"] = standingNames.at(static_cast<size_t>(keeping.standing));
    kept["changed_at"] = keeping.changedAt;
    writeFile(path, QByteArray::fromStdString(root.dump() + '\n'));
}

} // namespace

KeptPot readKeptPot(const QString& path)
{
    return naming(path, [&] {
        constexpr size_t largestThumbnail = 1 << 20;
        const Field root = Field::parse(readText(path, potLimits::mostMegabytes));
        KeptPot kept{.pot = potFrom(root)};
        if (root.has("kept"))
            kept.keeping = keepingFrom(root["kept"]);
        if (root.has("thumbnail"))
            kept.thumbnail =
                QByteArray::fromBase64(QByteArray::fromStdString(root["thumbnail"].text(largestThumbnail)));
        return kept;
    });
}

void writeKeptPot(const QString& path, const Pot& pot, const Keeping& keeping, const QByteArray& thumbnail)
{
    auto root = nlohmann::ordered_json::parse(potToJson(pot).toStdString());
    root["thumbnail"] = thumbnail.toBase64().toStdString();
    write(path, std::move(root), keeping);
}

void rewriteKeeping(const QString& path, const Keeping& keeping)
{
    const QString text = naming(path, [&] {
        QString read = readText(path, potLimits::mostMegabytes);
        potFromJson(read); // refuses what is not a pot
        return read;
    });
    write(path, nlohmann::ordered_json::parse(text.toStdString()), keeping);
}

} // namespace pottery
