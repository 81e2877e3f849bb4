#include "models/Pictures.h"

#include "glaze/Portrait.h"
#include "models/GalleryShelf.h"
#include "models/GlazeShelf.h"
#include "models/PieceShelf.h"

#include <QPainter>
#include <QQuickImageProvider>
#include <QSvgRenderer>
#include <qrcodegen.hpp>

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

/// `bounds` are where the drawing named first in `id` goes, and the colour named second is the one it takes.
QImage tinted(const QString& folder, const QString& id, int size, QList<QRectF> (*bounds)(QSizeF drawing, int size))
{
    QImage image = blank(size);
    QPainter painter(&image);
    QSvgRenderer drawing(folder + id.section('/', 0, 0) + ".svg");
    for (const QRectF& place : bounds(drawing.viewBoxF().size(), size))
        drawing.render(&painter, place);
    painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
    painter.fillRect(image.rect(), QColor('#' + id.section('/', 1)));
    return image;
}

QImage drawIcon(const QString& id, int size)
{
    return tinted(":/icons/", id, size, [](QSizeF, int side) { return QList{QRectF(0, 0, side, side)}; });
}

QImage drawMotif(const QString& id, int size)
{
    return tinted(":/motifs/", id, size, [](QSizeF drawing, int side) {
        const QSizeF tile = drawing * (0.62 * side / drawing.height());
        QList<QRectF> repeats;
        for (int i = -3; i <= 3; ++i)
            repeats.append({QPointF(side / 2.0 + (i - 0.5) * tile.width(), (side - tile.height()) / 2), tile});
        return repeats;
    });
}

QImage drawKeptPot(const KeptPot& kept, int size)
{
    const QImage thumbnail = QImage::fromData(kept.thumbnail, "PNG");
    if (thumbnail.width() < size)
        return portrait(kept.pot, size);
    return thumbnail.scaled(size, size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

/// Every module is the same whole number of pixels, and the white margin takes up the rest.
QImage drawQrCode(const QString& base64, int size)
{
    constexpr int margin = 4;
    const auto code = qrcodegen::QrCode::encodeText(QByteArray::fromBase64(base64.toLatin1()).constData(),
                                                    qrcodegen::QrCode::Ecc::MEDIUM);
    const int module = std::max(1, size / (code.getSize() + 2 * margin));
    const int corner = (size - module * code.getSize()) / 2;
    QImage image(size, size, QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    for (int y = 0; y < code.getSize(); ++y) {
        for (int x = 0; x < code.getSize(); ++x) {
            if (code.getModule(x, y))
                painter.fillRect(corner + x * module, corner + y * module, module, module, Qt::black);
        }
    }
    return image;
}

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
    engine.addImageProvider("swatch", new Provider([&glazes](const QString& id, int size) {
                                const auto library = glazes.library();
                                const Glaze* glaze = library->find(id.section('/', 0, 0));
                                return glaze != nullptr ? portrait(sampleOf(*glaze, "jar"), size) : blank(size);
                            }));
    engine.addImageProvider("motif", new Provider(drawMotif));
    engine.addImageProvider("qr", new Provider(drawQrCode));
    addIconProvider(engine);
    engine.addImageProvider("pot", new Provider([&gallery](const QString& path, int size) {
                                const auto kept = gallery.read(QUrl::fromPercentEncoding(path.toUtf8()));
                                return kept ? drawKeptPot(*kept, size) : drawIcon("broken/8a7d6d", size);
                            }));
}

} // namespace pottery
