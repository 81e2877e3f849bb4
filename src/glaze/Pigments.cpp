#include "glaze/Pigments.h"

#include "clay/Noise.h"

#include <QPainter>
#include <QSvgRenderer>

#include <mutex>

namespace pottery
{
namespace
{

struct Colourant {
    Rgb raw;
    KilnColour wash;
    KilnColour heavy;
};

constexpr std::array<Colourant, 4> colourants{{
    {rgb(0x4b4b50), {rgb(0x4d6fb8), rgb(0x5673b2)}, {rgb(0x14215e), rgb(0x1b2554)}},
    {rgb(0x83463a), {rgb(0x5a3a25), rgb(0x6b3b20)}, {rgb(0x1c1512), rgb(0x241611)}},
    {rgb(0x6fa596), {rgb(0xb2504f), rgb(0x4f9c72)}, {rgb(0x7c1722), rgb(0x1a6043)}},
    {rgb(0xf6f4ef), {rgb(0xeceee9), rgb(0xf0e9d8)}, {rgb(0xf6f7f4), rgb(0xf8f3e6)}},
}};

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

void Pigments::put(int x, int y, Pigment pigment, float cover, float amount)
{
    Paint& paint = m_paint[m_sheet.index(x, y)];
    const std::uint8_t room = 255 - toByte(cover);
    for (size_t i = 0; i < paint.size(); ++i)
        paint[i] = i == static_cast<size_t>(pigment) ? std::max(paint[i], toByte(amount)) : std::min(paint[i], room);
    m_touched[y] = {std::min(m_touched[y].first, x), std::max(m_touched[y].end, x + 1)};
}

void Pigments::lay(const Mark& mark, Rows rows)
{
    if (const auto* stroke = std::get_if<BrushStroke>(&mark))
        Brush(*this, rows).lift(*stroke);
    else
        layBorder(std::get<Border>(mark), rows);
}

Rows Pigments::rowsOf(const Border& border) const
{
    return m_sheet.rowsBetween(m_sheet.surface().arcOf(border.from), m_sheet.surface().arcOf(border.to));
}

void Pigments::layBorder(const Border& border, Rows rows)
{
    const Rows own = rowsOf(border);
    if (std::max(own.first, rows.first) >= std::min(own.end, rows.end))
        return;
    const double low = m_sheet.surface().arcOf(border.from);
    const double high = m_sheet.surface().arcOf(border.to);
    const QImage shape = tileOf(border.motif, 512);
    const double aspect = static_cast<double>(shape.width()) / shape.height();
    const double around = 2 * pi * m_sheet.radiusAt((low + high) / 2);
    // A whole number of repeats, so that the border closes. Around a neck it gets lower instead of being squeezed.
    const double span = std::max(1e-3, std::min(high - low, around / aspect / 2.6));
    const double from = (low + high - span) / 2;
    const double repeats = std::clamp(std::round(around / span / aspect), 3.0, 400.0);
    const QImage tile = tileOf(border.motif, own.end - own.first);
    const bool isInside = border.from > 2.5; // the section runs down there, and is seen from the other side
    const auto step = static_cast<float>(repeats * tile.width() / m_sheet.width());

    for (int y = std::max(own.first, rows.first); y < std::min(own.end, rows.end); ++y) {
        const double share = (m_sheet.row(y).arc - from) / span;
        if (share < 0 || share > 1)
            continue;
        const double v = std::clamp((isInside ? 1 - share : share) * tile.height() - 0.5, 0.0, tile.height() - 1.001);
        const uchar* below = tile.constScanLine(static_cast<int>(v));
        const uchar* above = tile.constScanLine(static_cast<int>(v) + 1);
        const auto onward = static_cast<float>(v - static_cast<int>(v));
        for (int x = 0; x < m_sheet.width(); ++x) {
            const float u = (static_cast<float>(x) + 0.5F) * step;
            const int left = static_cast<int>(u) % tile.width();
            const int right = left + 1 < tile.width() ? left + 1 : 0;
            const float amount =
                blend(blend(below[left], above[left], onward), blend(below[right], above[right], onward),
                      u - static_cast<float>(static_cast<int>(u)));
            if (amount > 0)
                put(x, y, border.pigment, amount / 255, amount / 290);
        }
    }
}

Vec2 Brush::wayBetween(Sheet::Place from, Sheet::Place to) const
{
    return {(to.turn - from.turn) * 2 * pi * m_pigments.sheet().radiusAt((from.arc + to.arc) / 2), to.arc - from.arc};
}

void Brush::follow(const BrushStroke& stroke)
{
    for (; m_points < stroke.points.size(); ++m_points) {
        const BrushPoint point = stroke.points[m_points];
        Sheet::Place next{m_pigments.sheet().surface().arcOf(static_cast<double>(point.along) / BrushPoint::scale),
                          static_cast<double>(point.turn) / BrushPoint::scale};
        if (m_points == 0)
            m_point = m_tip = next;
        next.turn = m_point.turn + std::remainder(next.turn - m_point.turn, 1.0);
        // Curving from midpoint to midpoint rounds the corners that a touchscreen's samples would leave.
        curveTo(m_point, {(m_point.arc + next.arc) / 2, (m_point.turn + next.turn) / 2}, stroke);
        m_point = next;
    }
}

void Brush::lift(const BrushStroke& stroke)
{
    follow(stroke);
    const double left = length(wayBetween(m_tip, m_point));
    if (m_travelled + left < stroke.width / 2 || stroke.pigment == Pigment::Eraser || left < 1e-3) {
        m_travelled = 3 * stroke.width; // a dab is a full, round dot
        curveTo(m_point, m_point, stroke);
        return;
    }
    // The hairs trail on a little as the brush leaves.
    const double onward = 1 + std::min(1.7 * stroke.width, m_travelled / 2) / left;
    const double arc = std::clamp(mix(m_tip.arc, m_point.arc, onward), 0.0, m_pigments.sheet().surface().length());
    const double turn = m_tip.turn + std::clamp((m_point.turn - m_tip.turn) * onward, -0.2, 0.2);
    curveTo({(m_tip.arc + arc) / 2, (m_tip.turn + turn) / 2}, {arc, turn}, stroke, 0.06);
}

void Brush::curveTo(Sheet::Place control, Sheet::Place end, const BrushStroke& stroke, double endThinning)
{
    constexpr double mostPieces = 24;
    const Sheet& sheet = m_pigments.sheet();
    const Sheet::Place start = m_tip;
    const double distance = length(wayBetween(start, control)) + length(wayBetween(control, end));
    const double before = m_travelled;
    m_tip = end;
    m_travelled += distance;
    if (std::max({start.arc, control.arc, end.arc}) + stroke.width + 1 < sheet.row(m_rows.first).arc ||
        std::min({start.arc, control.arc, end.arc}) - stroke.width - 1 > sheet.row(m_rows.end - 1).arc)
        return;

    const bool erases = stroke.pigment == Pigment::Eraser;
    const auto seed = static_cast<std::uint32_t>(stroke.points.front().turn);
    const auto wavering = [&](double t, double lane) { return noise({(before + t * distance) / 28, lane, 0}, seed); };
    const auto radiusAt = [&](double t) {
        const double landing = std::min(1.0, (before + t * distance) / (2.2 * stroke.width));
        const double pressure = (0.22 + 0.78 * landing * (2 - landing)) * (0.93 + 0.07 * wavering(t, 0));
        return static_cast<float>(stroke.width / 2 * (erases ? 1 : pressure * mix(1.0, endThinning, t * (1 + t) / 2)));
    };
    const auto placeAt = [&](double t) {
        return Sheet::Place{mix(mix(start.arc, control.arc, t), mix(control.arc, end.arc, t), t),
                            mix(mix(start.turn, control.turn, t), mix(control.turn, end.turn, t), t)};
    };
    const double pieces = std::clamp(std::ceil(distance / (1.5 + 0.25 * stroke.width)), 1.0, mostPieces);
    const auto blur = static_cast<float>(std::max(0.3, 0.7 * 600 / sheet.width()));
    for (int piece = 0; piece < pieces; ++piece) {
        const double from = piece / pieces;
        const double to = (piece + 1) / pieces;
        const float fromRadius = radiusAt(from);
        const float toRadius = radiusAt(to);
        const auto load = static_cast<float>(0.76 + 0.13 * wavering(from, 7));
        const auto dab = [&](int x, int y, float away, float share) {
            const float cover = ramp(blur, -blur, away - blend(fromRadius, toRadius, share));
            m_pigments.put(x, y, stroke.pigment, cover, cover * load);
        };
        sheet.near(placeAt(from), placeAt(to), std::max(fromRadius, toRadius) + blur, m_rows, dab);
    }
}

Rgb painted(Rgb ground, Paint paint, std::optional<Atmosphere> firing, float mottle)
{
    for (size_t i = 0; i < paint.size(); ++i) {
        if (paint[i] == 0)
            continue;
        const Colourant& colourant = colourants[i];
        const float amount = static_cast<float>(paint[i]) / 255 * (1 + 0.17F * mottle);
        const Rgb colour =
            firing ? blend(colourant.wash.in(*firing), colourant.heavy.in(*firing), ramp(0.35F, 1.05F, amount))
                   : colourant.raw;
        ground = blend(ground, colour, unitClamp(amount * (firing ? 1.6F : 1.25F)));
    }
    return ground;
}

} // namespace pottery
