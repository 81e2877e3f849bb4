#include "glaze/Paintable.h"

#include "glaze/Brush.h"

#include <QPainter>
#include <QSvgRenderer>

#include <mutex>

namespace pottery
{
namespace
{

/// One repeat of a motif as shades of coverage, foot side first. It is drawn once for each power of two in height.
QImage tileOf(int motif, int leastHeight)
{
    static std::mutex guard;
    static std::map<std::pair<int, int>, QImage> tiles;
    const int height = static_cast<int>(std::bit_ceil(static_cast<unsigned>(std::clamp(leastHeight, 8, 512))));
    const std::scoped_lock lock(guard);
    QImage& tile = tiles[{motif, height}];
    if (tile.isNull()) {
        QSvgRenderer drawing(QString::fromStdString(":/motifs/" + std::string(motifNames.at(motif)) + ".svg"));
        const QSizeF size = drawing.viewBoxF().size();
        QImage image(qRound(height * size.width() / size.height()), height, QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        painter.setTransform(QTransform(1, 0, 0, -1, 0, height)); // rows run up the pot
        for (const int repeat : {-1, 0, 1}) // what a drawing lets out at one side comes in at the other
            drawing.render(&painter, QRectF(image.rect()).translated(repeat * image.width(), 0));
        painter.end();
        tile = image.convertToFormat(QImage::Format_Alpha8);
    }
    return tile;
}

} // namespace

void Paintable::lay(const Mark& mark, Rows rows)
{
    if (partOf(mark) != m_grid.part())
        return;
    if (const auto* stroke = std::get_if<BrushStroke>(&mark))
        Brush(*this, rows).lift(*stroke);
    else
        layBorder(std::get<Border>(mark), rows);
}

Rows Paintable::rowsOf(const Border& border) const
{
    return m_grid.rowsBetween(m_grid.surface().arcOf(border.from), m_grid.surface().arcOf(border.to));
}

void Paintable::layBorder(const Border& border, Rows rows)
{
    const Rows own = rowsOf(border);
    if (std::max(own.first, rows.first) >= std::min(own.end, rows.end))
        return;
    const double low = m_grid.surface().arcOf(border.from);
    const double high = m_grid.surface().arcOf(border.to);
    const QImage shape = tileOf(border.motif, 512);
    const double aspect = static_cast<double>(shape.width()) / shape.height();
    const double around = 2 * pi * m_grid.radiusAt((low + high) / 2);
    // A whole number of repeats, so that the border closes. Around a neck it gets lower instead of being squeezed.
    const double span = std::max(1e-3, std::min(high - low, around / aspect / 2.6));
    const double from = (low + high - span) / 2;
    const double repeats = std::clamp(std::round(around / span / aspect), 3.0, 400.0);
    const QImage tile = tileOf(border.motif, own.end - own.first);
    const bool isInside = border.from > 2.5; // the section runs down there, and is seen from the other side
    const auto step = static_cast<float>(repeats * tile.width() / m_grid.width());

    const std::uint32_t mask = PaintPatch::maskOf(border.pigment);
    PaintPatch patch;
    for (int y = std::max(own.first, rows.first); y < std::min(own.end, rows.end); ++y) {
        const double share = (m_grid.row(y).arc - from) / span;
        if (share < 0 || share > 1)
            continue;
        const double v = std::clamp((isInside ? 1 - share : share) * tile.height() - 0.5, 0.0, tile.height() - 1.001);
        const uchar* below = tile.constScanLine(static_cast<int>(v));
        const uchar* above = tile.constScanLine(static_cast<int>(v) + 1);
        const auto onward = static_cast<float>(v - static_cast<int>(v));
        const Paint* hidden = hiddenAlong(y);
        patch.rows = {y, y + 1};
        for (patch.x = 0; patch.x < m_grid.width(); patch.x += PaintPatch::width) {
            if (hidden != nullptr && hides(hidden[patch.x / PaintPatch::width], mask, 255.F / 290))
                continue;
            for (int i = 0; i < PaintPatch::width; ++i) {
                const float u = (static_cast<float>(patch.x + i) + 0.5F) * step;
                const int left = static_cast<int>(u) % tile.width();
                const int right = left + 1 < tile.width() ? left + 1 : 0;
                const float amount =
                    blend(blend(below[left], above[left], onward), blend(below[right], above[right], onward),
                          u - static_cast<float>(static_cast<int>(u)));
                patch.set(i, mask, amount / 255, amount / 290);
            }
            take(patch);
        }
    }
}

} // namespace pottery
