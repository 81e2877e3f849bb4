#include "storage/PieceLibrary.h"

#include "formats/Files.h"
#include "formats/OutlineFile.h"

#include <QDirIterator>
#include <QMap>

namespace pottery
{

PieceLibrary::PieceLibrary(GlazeLibrary glazes, const QString& folder, const ClaySettings& wheel)
    : m_glazes(std::move(glazes)), m_wheel(wheel)
{
    readFolder(":/forms");
    m_problems.clear(); // staff may set limits that leave a shipped piece out, and that is no fault
    if (!folder.isEmpty())
        readFolder(folder);
    std::ranges::stable_sort(m_pieces, {}, &Piece::order);
}

void PieceLibrary::readFolder(const QString& folder)
{
    QMap<QString, QString> outlines;
    QMap<QString, QString> descriptions;
    for (QDirIterator files(folder, {"*.csv", "*.tsv", "*.txt", "*.json"}, QDir::Files, QDirIterator::Subdirectories);
         files.hasNext();) {
        const QString path = files.next();
        if (path.endsWith(".json", Qt::CaseInsensitive))
            descriptions[pieceStemOf(path)] = path;
        else if (isOutlineFile(path) && !outlines.value(pieceStemOf(path)).endsWith(".csv", Qt::CaseInsensitive))
            outlines[pieceStemOf(path)] = path;
    }

    size_t replaceable = m_pieces.size();
    for (const auto& [stem, path] : outlines.asKeyValueRange()) {
        try {
            Piece piece = readPiece(path, descriptions.value(stem), m_wheel, &m_problems);
            if (!piece.ware.isEmpty() && m_glazes.find(piece.ware) == nullptr) {
                m_problems.append(
                    descriptions.value(stem) + ": " +
                    Message::translate("PieceLibrary", "ware \"%1\" is not one of the glazes. Use one of: %2")
                        .arg(excerpt(piece.ware), m_glazes.ids().join(", ")));
            }
            const auto end = m_pieces.begin() + static_cast<std::ptrdiff_t>(replaceable);
            if (const auto same = std::ranges::find(m_pieces.begin(), end, piece.id, &Piece::id); same != end) {
                m_pieces.erase(same);
                --replaceable;
            }
            m_pieces.push_back(std::move(piece));
        } catch (const FileError& error) {
            m_problems.append(error.message());
        }
    }
}

Pot PieceLibrary::potOf(const Piece& piece) const
{
    return potOfPiece(piece, m_glazes);
}

Pot potOfPiece(const Piece& piece, const GlazeLibrary& glazes)
{
    const Glaze* glaze = glazes.find(piece.ware);
    Pot pot = sampleOf(glaze != nullptr ? *glaze : Glaze{}, piece.shape.outline);
    pot.form = piece.form();
    pot.decoration.wrap.path = piece.decoration.toStdString();
    pot.handwork = piece.handwork;
    return pot;
}

} // namespace pottery
