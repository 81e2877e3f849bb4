#include "kiosk/Pictures.h"

#include "formats/PotFile.h"
#include "glaze/Portrait.h"

#include <QPainter>
#include <QQuickImageProvider>
#include <QSvgRenderer>

namespace pottery
{
namespace
{

using Draw = QImage (*)(const QString& id, int size);

/// Draws square pictures, as wide as the Image's sourceSize.
class Provider : public QQuickImageProvider
{
public:
    explicit Provider(Draw draw) : QQuickImageProvider(Image), m_draw(draw) {}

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

QImage drawIcon(const QString& id, int size)
{
    QImage image = blank(size);
    QPainter painter(&image);
    QSvgRenderer(":/icons/" + id.section('/', 0, 0) + ".svg").render(&painter);
    painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
    painter.fillRect(image.rect(), QColor('#' + id.section('/', 1)));
    return image;
}

QImage drawPot(const QString& id, int size)
{
    try {
        const Pot pot = readPot(QUrl::fromPercentEncoding(id.section('/', 1).toUtf8()));
        return portrait(pot.form.section(), QColor('#' + id.section('/', 0, 0)), size);
    } catch (const FileError&) {
        return drawIcon("broken/8a7d6d", size); // opening it says what is wrong
    }
}

} // namespace

void addPictureProviders(QQmlEngine& engine)
{
    engine.addImageProvider("icon", new Provider(drawIcon));
    engine.addImageProvider("pot", new Provider(drawPot));
}

} // namespace pottery
