#include "exports/Lettering.h"

#include <QTextBoundaryFinder>

namespace pottery
{

void drawText(QPainter& painter, const QRect& box, QString text, Lettering lettering, const QString& language)
{
    constexpr int smallest = 20;
    constexpr int mostLetters = 600;
    int flags = lettering.alignment.toInt() | Qt::TextWordWrap;
    QFont font(fontsFor(text, language).*lettering.family);
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    font.setPixelSize(lettering.size);
    const auto needed = [&](const QString& words) { return QFontMetrics(font).boundingRect(box, flags, words).size(); };
    const auto fits = [&](const QString& words) { return needed(words).boundedTo(box.size()) == needed(words); };
    text = text.left(mostLetters).simplified();
    while (font.pixelSize() > smallest && !fits(text))
        font.setPixelSize(font.pixelSize() - 2);
    if (needed(text).width() > box.width())
        flags = lettering.alignment.toInt() | Qt::TextWrapAnywhere;
    QString shown = text;
    QTextBoundaryFinder end(QTextBoundaryFinder::Grapheme, text);
    end.toEnd();
    while (!fits(shown) && end.toPreviousBoundary() > 0)
        shown = text.left(end.position()).trimmed() + u'…';
    painter.setFont(font);
    painter.setPen(lettering.colour);
    painter.drawText(box, flags | Qt::TextDontClip, shown);
}

} // namespace pottery
