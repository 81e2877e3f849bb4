#pragma once

#include "exports/Keepsakes.h"
#include "exports/Lettering.h"

#include <QBuffer>
#include <QPdfWriter>

namespace pottery
{

/// A PDF on A4, in tenths of a millimetre from the margins. It is laid out from the left, and mirrored for Arabic.
/// Its fonts need a QGuiApplication.
class Printout
{
public:
    static constexpr int width = 1800;
    static constexpr int height = 2670;
    /// Of what `heading` draws.
    static constexpr int headingHeight = 400;

    Printout(const QString& title, Museum museum, QString language);

    /// The museum, the title and a line under it, in so much of the width.
    void heading(const QString& line, int room = width);
    void text(const QRect& box, const QString& words, Lettering lettering);
    /// It reads from the left in any language.
    void code(const QRect& box, const QString& digits, Lettering lettering);
    void fill(const QRectF& box, const QColor& colour);
    void picture(const QRect& box, const QImage& image);
    void qrCode(const QRect& box, const QUrl& link);
    void newPage() { m_writer.newPage(); }
    [[nodiscard]] QByteArray finish();

private:
    [[nodiscard]] QRectF placed(const QRectF& box) const;

    QString m_title;
    Museum m_museum;
    QString m_language;
    bool m_isMirrored;
    QBuffer m_bytes;
    QPdfWriter m_writer{&m_bytes};
    QPainter m_painter;
};

inline constexpr Qt::Alignment atStart = Qt::AlignLeft | Qt::AlignVCenter;
inline constexpr Qt::Alignment atEnd = Qt::AlignRight | Qt::AlignVCenter;

} // namespace pottery
