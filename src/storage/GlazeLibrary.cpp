#include "storage/GlazeLibrary.h"

#include "formats/GlazeFile.h"
#include "formats/OutlineFile.h"
#include "formats/PieceFile.h"

#include <QDir>

namespace pottery
{

GlazeLibrary::GlazeLibrary(const QString& folder)
{
    readFolder(":/glazes");
    if (!folder.isEmpty())
        readFolder(folder);
    std::ranges::stable_sort(m_glazes, {}, &Glaze::order);
}

void GlazeLibrary::readFolder(const QString& folder)
{
    QMap<std::string, QString> paths;
    for (const QFileInfo& file : QDir(folder).entryInfoList({"*.json"}, QDir::Files, QDir::Name)) {
        try {
            Glaze glaze = readGlaze(file.filePath(), &m_problems);
            if (paths.contains(glaze.id)) {
                throw FileError(file.filePath() + ": " +
                                Message::translate("GlazeFile", "id is already used by %1").arg(paths[glaze.id]));
            }
            paths[glaze.id] = file.fileName();
            std::erase_if(m_glazes, [&](const Glaze& shipped) { return shipped.id == glaze.id; });
            m_glazes.push_back(std::move(glaze));
        } catch (const FileError& error) {
            m_problems.append(error.message());
        }
    }
}

QStringList GlazeLibrary::ids() const
{
    QStringList ids;
    for (const Glaze& glaze : m_glazes)
        ids.append(QString::fromStdString(glaze.id));
    return ids;
}

const Glaze* GlazeLibrary::find(const QString& id) const
{
    const auto found = std::ranges::find(m_glazes, id.toLower().toStdString(), &Glaze::id);
    return found == m_glazes.end() ? nullptr : &*found;
}

Pot sampleOf(const Glaze& glaze, const QString& form)
{
    const QString path = ":/forms/" + (form.isEmpty() ? QString::fromStdString(glaze.form) : form) + ".csv";
    return sampleOf(glaze, potOutline(readOutline(QFile::exists(path) ? path : ":/forms/jar.csv"), {}));
}

Pot sampleOf(const Glaze& glaze, const Outline& outline)
{
    return {.form = formOf(outline, pieceWall),
            .body = glaze.body,
            .decoration = {.glaze = glaze},
            .firing = glaze.atmospheres.front()};
}

} // namespace pottery
