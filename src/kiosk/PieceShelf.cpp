#include "kiosk/PieceShelf.h"

#include "formats/Words.h"

namespace pottery
{

const Piece& PieceShelf::at(int index) const
{
    static const Piece none;
    return index >= 0 && index < count() ? m_library.all()[index] : none;
}

QString PieceShelf::nameOf(int index, const QString& language) const
{
    return inLanguage(at(index).name, language);
}

QString PieceShelf::chineseNameOf(int index) const
{
    return QString::fromStdString(at(index).chinese);
}

QString PieceShelf::periodOf(int index, const QString& language) const
{
    return inLanguage(at(index).period, language);
}

QString PieceShelf::storyOf(int index, const QString& language) const
{
    return inLanguage(at(index).story, language);
}

QString PieceShelf::creditOf(int index, const QString& language) const
{
    return inLanguage(at(index).credit, language);
}

void PieceShelf::offer(int index, GhostPotter* ghost) const
{
    if (ghost != nullptr && !at(index).shape.outline.empty())
        ghost->copy(m_library.potOf(at(index)));
}

} // namespace pottery
