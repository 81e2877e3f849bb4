#include "glaze/Motifs.h"

#include "glaze/Colour.h"
#include "glaze/Freehand.h"
#include "glaze/OwnMotifs.h"

#include <QCache>
#include <QCoreApplication>
#include <QFile>
#include <QRegularExpression>

#include <bit>
#include <mutex>

namespace pottery
{

namespace
{

/// What the colours of a drawing stand for. Black is the pigment that was chosen, and any other colour is left blank.
constexpr std::array<std::pair<const char*, Pigment>, 9> inks{{{"#f0f0e0", Pigment::White},
                                                               {"#e0b020", Pigment::Yellow},
                                                               {"#30b0b0", Pigment::Turquoise},
                                                               {"#208050", Pigment::Green},
                                                               {"#2040a0", Pigment::Cobalt},
                                                               {"#603060", Pigment::Purple},
                                                               {"#c03020", Pigment::Red},
                                                               {"#202020", Pigment::Black},
                                                               {"#e08040", Pigment::Scratch}}};

QString drawingOf(int motif)
{
    if (const std::optional<OwnMotif> own = ownMotif(motif)) {
        return QString(R"(<svg viewBox="0 0 %1 %2"><path fill="#000" fill-rule="evenodd" d="%3"/></svg>)")
            .arg(own->width)
            .arg(OwnMotif::height)
            .arg(own->path);
    }
    QFile file(":/motifs/" + QString::fromUtf8(motifNames.at(motif)) + ".svg");
    return file.open(QFile::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

/// What a drawing's opening tag says.
struct DrawingFrame {
    double aspect = 0;
    bool isScene = false;
};

DrawingFrame frameOf(int motif)
{
    static const QRegularExpression box(R"(viewBox="\S+ \S+ (\S+) ([^"]+))");
    static std::mutex guard;
    static std::map<int, DrawingFrame> frames;
    const std::scoped_lock lock(guard);
    DrawingFrame& frame = frames[motif];
    if (frame.aspect == 0) {
        const QString drawing = drawingOf(motif);
        const QRegularExpressionMatch match = box.match(drawing);
        frame = {match.captured(1).toDouble() / match.captured(2).toDouble(), drawing.contains(R"(class="scene")")};
    }
    return frame;
}

/// As if it had only so many rows.
QImage blurred(const QImage& cover, double rows)
{
    return cover
        .scaled((cover.size() * (rows / cover.height())).expandedTo({1, 1}), Qt::IgnoreAspectRatio,
                Qt::SmoothTransformation)
        .scaled(cover.size(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
        .convertToFormat(QImage::Format_Alpha8);
}

/// How broad its shapes are on the whole, as a share of its height: twice their area over the length of their edges.
double breadthOf(const QImage& cover)
{
    double area = 0;
    double edges = 1;
    for (int y = 1; y < cover.height(); ++y) {
        const uchar* row = cover.constScanLine(y);
        const uchar* last = cover.constScanLine(y - 1);
        for (int x = 1; x < cover.width(); ++x) {
            area += row[x];
            edges += 0.785 * (std::abs(row[x] - row[x - 1]) + std::abs(row[x] - last[x])); // less for steps
        }
    }
    return 2 * area / edges / cover.height();
}

/// Shapes are round, and broad ones swell in the middle, as they do in a mould. The lines within them are shallow.
void model(QImage& cover, bool repeats)
{
    const int width = cover.width();
    const int margin = std::min(width, cover.height() / 4);
    QImage wide = cover.copy(-margin, 0, width + 2 * margin, cover.height());
    for (int y = 0; repeats && y < cover.height(); ++y) {
        std::copy_n(cover.constScanLine(y) + width - margin, margin, wide.scanLine(y));
        std::copy_n(cover.constScanLine(y), margin, wide.scanLine(y) + margin + width);
    }
    // Or a drawing of many small things would be blurred flat.
    const double fineness = 1 / std::clamp(breadthOf(cover) / 0.04, 0.4, 1.0);
    const QImage limbs = blurred(wide, 44 * fineness);
    const QImage masses = blurred(wide, 16 * fineness);
    for (int y = 0; y < cover.height(); ++y) {
        uchar* row = cover.scanLine(y);
        for (int x = 0; x < width; ++x) {
            const float limb = ramp(70, 275, limbs.constScanLine(y)[margin + x]);
            const float mass = ramp(40, 255, masses.constScanLine(y)[margin + x]);
            row[x] = toByte(0.25F * static_cast<float>(row[x]) / 255 + limb * (0.35F + 0.42F * mass));
        }
    }
}

std::vector<MotifLayer> drawLayers(int motif, Pigment pigment, int height, bool repeats)
{
    const QString drawing = drawingOf(motif);
    const QSize size(std::max(2, qRound(height * aspectOf(motif))), height);
    const Freehand hand(lineworkOf(drawing, size), size, repeats);
    QImage load(2, 2, QImage::Format_Alpha8);
    load.fill(toByte(usualLoad));
    if (pigment != Pigment::Eraser && pigment < Pigment::Sprig)
        load = hand.load();
    QList<QColor> own{Qt::black};
    std::vector<MotifLayer> layers;
    for (const auto& [colour, ink] : inks) {
        // A figure that is reserved keeps the dark ground in its hair.
        const bool isGap = (ink == Pigment::Scratch && pigment >= Pigment::Sprig) ||
                           (ink == Pigment::Black && pigment == Pigment::Resist);
        if (isGap || !drawing.contains(colour))
            continue;
        // Cobalt is flooded round sprigs, but nothing else shares a mark with one.
        if (ink == pigment || pigment == Pigment::Eraser ||
            (pigment >= Pigment::Sprig && (pigment != Pigment::Sprig || ink != Pigment::Cobalt)))
            own.append(colour);
        else
            layers.push_back({ink, hand.coverOf({colour}), load});
    }
    layers.insert(layers.begin(), {pigment, hand.coverOf(own), load});
    if (pigment == Pigment::Sprig)
        model(layers.front().cover, repeats);
    return layers;
}

} // namespace

std::vector<MotifLayer> layersOf(int motif, Pigment pigment, int leastHeight, bool repeats)
{
    constexpr int mostBytes = 7 << 20; // the widest motif that staff can make fits
    static std::mutex guard;
    static QCache<qint64, std::vector<MotifLayer>> drawn(mostBytes);
    const int height = static_cast<int>(std::bit_ceil(static_cast<unsigned>(std::clamp(leastHeight, 8, 512))));
    const qint64 key =
        ((static_cast<qint64>(motif) * 256 + static_cast<int>(pigment)) * 1024 + height) * 2 + (repeats ? 1 : 0);
    const std::scoped_lock lock(guard);
    if (const std::vector<MotifLayer>* known = drawn.object(key))
        return *known;
    std::vector<MotifLayer> layers = drawLayers(motif, pigment, height, repeats);
    drawn.insert(key, new std::vector(layers),
                 std::ssize(layers) * layers.front().cover.sizeInBytes() + layers.front().load.sizeInBytes());
    return layers;
}

double aspectOf(int motif)
{
    return frameOf(motif).aspect;
}

bool isScene(int motif)
{
    return frameOf(motif).isScene;
}

QString titleOf(int motif)
{
    return QCoreApplication::translate("MotifGrid",
                                       qUtf8Printable(drawingOf(motif).section("<title>", 1).section('<', 0, 0)));
}

std::optional<int> motifNamed(const QString& name)
{
    const auto found = std::ranges::find(motifNames, name.toStdString());
    return found == motifNames.end() ? ownMotifNamed(name)
                                     : std::optional(static_cast<int>(found - motifNames.begin()));
}

} // namespace pottery
