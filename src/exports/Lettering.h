#pragma once

#include "formats/Language.h"

#include <QPainter>

namespace pottery
{

/// The colours of all that is printed.
namespace inks
{
inline constexpr QRgb paper = 0xf4ede0;
inline constexpr QRgb dark = 0x241f1b;
inline constexpr QRgb pale = 0x66594b;
inline constexpr QRgb seal = 0x9c2a24;
} // namespace inks

struct Lettering {
    const char* Language::*family = &Language::sans;
    int size = 0;
    QRgb colour = inks::dark;
    Qt::Alignment alignment = Qt::AlignCenter;
};

/// Long text shrinks and wraps, and what still has no room gives way to an ellipsis.
void drawText(QPainter& painter, const QRect& box, QString text, Lettering lettering, const QString& language);

} // namespace pottery
