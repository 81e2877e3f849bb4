#include "exports/Postcard.h"

#include "exports/Lettering.h"
#include "glaze/Facing.h"
#include "glaze/Portrait.h"

namespace pottery
{

QImage studioPhoto(const Pot& pot, const Maps& maps)
{
    return portraitOnSweep(pot, maps, photoSize, facingTurn(pot)).image;
}

QImage postcard(const QImage& photo, const PotLabel& label)
{
    constexpr int margin = 70;
    constexpr int width = photoSize - 2 * margin;
    QImage card(photoSize, photoSize * 7 / 5, QImage::Format_RGB32);
    card.fill(inks::paper);
    QPainter painter(&card);
    painter.drawImage(QRect(0, 0, photoSize, photoSize), photo);
    painter.fillRect(0, photoSize, photoSize, 8, label.accent);
    const bool isMirrored = QLocale(label.language).textDirection() == Qt::RightToLeft;
    painter.setLayoutDirection(isMirrored ? Qt::RightToLeft : Qt::LeftToRight);

    const QList<std::tuple<QString, int, Lettering>> lines{
        {label.chineseName, 52, {&Language::serif, 34, inks::seal}},
        {label.name, 96, {&Language::serif, 64, inks::dark}},
        {label.origin.join("  ·  "), 64, {&Language::sans, 29, inks::pale}}};
    constexpr int figuresHeight = 116;
    const int museumHeight = label.museum.isEmpty() && label.logo.isNull() ? 0 : 104;
    int y = (photoSize + card.height() - figuresHeight - museumHeight) / 2;
    for (const auto& [text, height, lettering] : lines)
        y -= text.isEmpty() ? 0 : height / 2;
    for (const auto& [text, height, lettering] : lines) {
        if (!text.isEmpty())
            drawText(painter, {margin, std::exchange(y, y + height), width, height}, text, lettering,
                     text == label.chineseName ? "zh_CN" : label.language);
    }

    constexpr int column = 220;
    const int count = static_cast<int>(label.figures.size());
    for (int i = 0; i < count; ++i) {
        const int x = (photoSize - count * column) / 2 + (isMirrored ? count - 1 - i : i) * column;
        drawText(painter, {x, y + 10, column, 42}, label.figures[i].name, {&Language::sans, 24, inks::pale},
                 label.language);
        drawText(painter, {x, y + 46, column, 62}, label.figures[i].value, {&Language::serif, 38, inks::dark},
                 label.language);
    }
    if (museumHeight > 0) {
        const int top = card.height() - museumHeight;
        painter.fillRect(0, top, photoSize, museumHeight, inks::dark);
        painter.setLayoutDirection(Qt::LayoutDirectionAuto); // the name is in the museum's own language
        QRect words(margin, top, width, museumHeight);
        if (!label.logo.isNull()) {
            const QImage logo =
                label.logo.scaled(340, museumHeight - 32, Qt::KeepAspectRatio, Qt::SmoothTransformation);
            painter.drawImage(label.museum.isEmpty() ? (photoSize - logo.width()) / 2 : margin,
                              top + (museumHeight - logo.height()) / 2, logo);
            words.setLeft(margin + logo.width() + 30);
        }
        drawText(painter, words, label.museum, {&Language::serif, 38, label.accent.rgb()}, label.language);
    }
    return card;
}

} // namespace pottery
