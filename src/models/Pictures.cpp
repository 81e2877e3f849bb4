#include "models/Pictures.h"

#include "exports/QrCode.h"
#include "formats/PictureFile.h"
#include "glaze/Facing.h"
#include "glaze/Motifs.h"
#include "glaze/Portrait.h"
#include "glaze/Unrolled.h"
#include "handwork/WholeMeasures.h"
#include "models/GalleryShelf.h"
#include "models/GlazeShelf.h"
#include "models/PieceShelf.h"

#include <QPainter>
#include <QQuickImageProvider>
#include <QSvgRenderer>

#include <mutex>

namespace pottery
{
namespace
{

using Draw = std::function<QImage(const QString& id, int size)>;

/// Draws square pictures, as wide as the Image's sourceSize.
class Provider : public QQuickImageProvider
{
public:
    explicit Provider(Draw draw) : QQuickImageProvider(Image), m_draw(std::move(draw)) {}

    QImage requestImage(const QString& id, QSize* size, const QSize& requestedSize) override
    {
        QImage image = m_draw(id, std::max(1, requestedSize.width()));
        *size = image.size();
        return image;
    }

private:
    Draw m_draw;
};

QImage blank(int size)
{
    QImage image(size, size, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    return image;
}

/// `id` is the drawing's name and then its colour.
QImage drawIcon(const QString& id, int size)
{
    QImage image = blank(size);
    QPainter painter(&image);
    QSvgRenderer(":/icons/" + id.section('/', 0, 0) + ".svg").render(&painter);
    painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
    painter.fillRect(image.rect(), QColor('#' + id.section('/', 1)));
    return image;
}

/// `id` is the motif's name and its colour, and may go on with a Pigment's number and the colours of all of them. A
/// border is repeated across the picture.
QImage drawMotif(const QString& id, QSize size, double heightShare, bool repeats)
{
    QImage image(size, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    const QStringList words = id.split('/');
    const std::optional<int> motif = motifNamed(words.front());
    if (!motif)
        return image;
    const double aspect = aspectOf(*motif);
    const double height = heightShare * size.height() / (repeats ? 1 : std::max(1.0, aspect));
    const QSize tile = QSizeF(height * aspect, height).toSize().expandedTo({1, 1});
    const auto pigment =
        words.size() > 2 ? static_cast<Pigment>(words[2].toUInt() % pigmentNames.size()) : Pigment::Resist;
    QPainter painter(&image);
    painter.setCompositionMode(QPainter::CompositionMode_Plus); // layers meet edge to edge
    for (const MotifLayer& layer : layersOf(*motif, pigment, 2 * tile.height(), repeats)) {
        QImage inked(tile, QImage::Format_ARGB32_Premultiplied);
        inked.fill(QColor('#' + words.value(layer.pigment == pigment ? 1 : 3 + static_cast<int>(layer.pigment))));
        inked.setAlphaChannel(layer.cover.transformed(QTransform::fromScale(1, -1))
                                  .scaled(tile, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                                  .convertToFormat(QImage::Format_Alpha8));
        const int aside = repeats ? size.width() / tile.width() / 2 + 1 : 0;
        for (int i = -aside; i <= aside; ++i)
            painter.drawImage((size.width() - tile.width()) / 2 + i * tile.width(), (size.height() - tile.height()) / 2,
                              inked);
    }
    return image;
}

/// Cut close round the piece, as a print that stands on a shelf.
QImage drawPhotograph(const PieceLibrary& library, const Piece& piece, int size)
{
    try {
        const QImage whole = readPicture(piece.photographs.at(0).path, {1600, 1600});
        const Viewpoint& view = piece.photographs[0].view;
        const double height = heightOf(piece.shape.outline);
        const double across =
            measureWhole(library.potOf(piece), library.potOf(piece).form.section(), false).sweep / height;
        const double side =
            1.2 * whole.height() * view.size() * std::max(across, 1 + across * std::abs(view.slantAt(0.5)));
        const Vec2 corner = mix(view.foot, view.rim, 0.5) * whole.height() - Vec2{side, side} * 0.5;
        const QImage print = whole.copy(QRectF(corner.x, corner.y, side, side).intersected(whole.rect()).toRect())
                                 .scaled(size, size, Qt::KeepAspectRatio, Qt::SmoothTransformation);
        QImage image = blank(size);
        QPainter painter(&image);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.translate((size - print.width()) / 2.0, size - print.height());
        painter.setPen(Qt::NoPen);
        painter.setBrush(print);
        painter.drawRoundedRect(print.rect(), size / 40.0, size / 40.0);
        return image;
    } catch (const std::exception&) { // its file has gone since the shelf was stocked
        return portrait(library.potOf(piece), size);
    }
}

QImage drawKeptPot(const KeptPot& kept, int size)
{
    const QImage thumbnail = QImage::fromData(kept.thumbnail, "PNG");
    if (thumbnail.width() < size)
        return portrait(kept.pot, size, nullptr, facingTurn(kept.pot));
    return thumbnail.scaled(size, size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

/// A pot's sides are asked for one by one, and are worked out together.
class LastUnrolled
{
public:
    /// `id` is the side's number and then the pot's path.
    QImage draw(GalleryShelf& gallery, const QString& id)
    {
        const std::lock_guard lock(m_guard);
        if (const QString path = QUrl::fromPercentEncoding(id.section('/', 1).toUtf8());
            std::exchange(m_path, path) != path) {
            const std::optional<KeptPot> kept = gallery.read(path);
            const Unrolled all = kept ? unrolled(kept->pot) : Unrolled();
            m_sides = {all.outside, all.inside, all.base, all.floor, all.parts};
        }
        const QImage side = m_sides.value(id.section('/', 0, 0).toInt());
        return side.isNull() ? blank(1) : side;
    }

private:
    std::mutex m_guard;
    QString m_path;
    QList<QImage> m_sides;
};

} // namespace

void addIconProvider(QQmlEngine& engine)
{
    engine.addImageProvider("icon", new Provider(drawIcon));
}

void addPictureProviders(QQmlEngine& engine, const GlazeShelf& glazes, const PieceShelf& pieces, GalleryShelf& gallery)
{
    engine.addImageProvider("piece", new Provider([&pieces](const QString& id, int size) {
                                const auto library = pieces.library();
                                const size_t index = id.section('/', 0, 0).toUInt();
                                return index < library->all().size()
                                           ? portrait(library->potOf(library->all()[index]), size)
                                           : blank(size);
                            }));
    engine.addImageProvider("photograph", new Provider([&pieces](const QString& id, int size) {
                                const auto library = pieces.library();
                                const size_t index = id.section('/', 0, 0).toUInt();
                                return index < library->all().size()
                                           ? drawPhotograph(*library, library->all()[index], size)
                                           : blank(size);
                            }));
    engine.addImageProvider("swatch", new Provider([&glazes](const QString& id, int size) {
                                const auto library = glazes.library();
                                const Glaze* glaze = library->find(id.section('/', 0, 0));
                                return glaze != nullptr ? portrait(sampleOf(*glaze, "jar"), size) : blank(size);
                            }));
    engine.addImageProvider("motif", new Provider([](const QString& id, int size) {
                                return drawMotif(id, {size, size}, 0.7, true);
                            }));
    engine.addImageProvider("stamp", new Provider([](const QString& id, int size) {
                                return drawMotif(id, {size, size}, 1, false);
                            }));
    engine.addImageProvider("ornament", new Provider([](const QString& id, int size) {
                                return drawMotif(id, {size, size / 5 + 1}, 1, true);
                            }));
    engine.addImageProvider("qr", new Provider([](const QString& base64, int size) {
                                return qrCode(QByteArray::fromBase64(base64.toLatin1()), size);
                            }));
    engine.addImageProvider("unrolled", new Provider([last = std::make_shared<LastUnrolled>(), &gallery](
                                                         const QString& id, int) { return last->draw(gallery, id); }));
    addIconProvider(engine);
    engine.addImageProvider("pot", new Provider([&gallery](const QString& path, int size) {
                                const auto kept = gallery.read(QUrl::fromPercentEncoding(path.toUtf8()));
                                return kept ? drawKeptPot(*kept, size) : drawIcon("broken/8a7d6d", size);
                            }));
}

} // namespace pottery
