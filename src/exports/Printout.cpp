#include "exports/Printout.h"

#include "exports/QrCode.h"

#include <QUrl>

namespace pottery
{

Printout::Printout(const QString& title, Museum museum, QString language)
    : m_title(title), m_museum(std::move(museum)), m_language(std::move(language)),
      m_isMirrored(QLocale(m_language).textDirection() == Qt::RightToLeft)
{
    m_bytes.open(QIODevice::WriteOnly);
    m_writer.setTitle(title);
    m_writer.setCreator("Pottery Kiosk");
    m_writer.setResolution(254);
    m_writer.setPageLayout(
        {QPageSize(QPageSize::A4), QPageLayout::Portrait, {15, 15, 15, 15}, QPageLayout::Millimeter});
    m_painter.begin(&m_writer);
    m_painter.setLayoutDirection(m_isMirrored ? Qt::RightToLeft : Qt::LeftToRight);
}

QRectF Printout::placed(const QRectF& box) const
{
    return m_isMirrored ? box.translated(width - box.right() - box.left(), 0) : box;
}

void Printout::heading(const QString& line, int room)
{
    int start = 0;
    if (!m_museum.logo.isNull()) { // it is made for a dark ground
        const QSize size = m_museum.logo.size().scaled(340, 70, Qt::KeepAspectRatio);
        fill({0, 0, size.width() + 40.0, 100}, inks::dark);
        picture({{20, 50 - size.height() / 2}, size}, m_museum.logo);
        start = size.width() + 70;
    }
    text({start, 0, room - start, 100}, m_museum.name, {&Language::serif, 44, inks::pale, atStart});
    text({0, 105, room, 150}, m_title, {&Language::serif, 92, inks::dark, atStart});
    text({0, 255, room, 80}, line, {&Language::sans, 40, inks::pale, atStart});
    fill({0, 356, width, 6}, m_museum.accent);
}

void Printout::text(const QRect& box, const QString& words, Lettering lettering)
{
    drawText(m_painter, placed(box).toRect(), words, lettering, m_language);
}

void Printout::code(const QRect& box, const QString& digits, Lettering lettering)
{
    m_painter.save();
    m_painter.setLayoutDirection(Qt::LeftToRight);
    if (m_isMirrored && lettering.alignment == atStart)
        lettering.alignment = atEnd;
    drawText(m_painter, placed(box).toRect(), digits, lettering, "en");
    m_painter.restore();
}

void Printout::fill(const QRectF& box, const QColor& colour)
{
    m_painter.fillRect(placed(box), colour);
}

void Printout::picture(const QRect& box, const QImage& image)
{
    m_painter.drawImage(placed(box), image);
}

void Printout::qrCode(const QRect& box, const QUrl& link)
{
    picture(box, pottery::qrCode(link.toEncoded(), 600).convertToFormat(QImage::Format_Mono)); // so it is no JPEG
}

QByteArray Printout::finish()
{
    m_painter.end();
    return m_bytes.data();
}

} // namespace pottery
