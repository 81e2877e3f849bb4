#pragma once

#include <QImage>

namespace pottery
{

/// The marks that fingers leave on wet, turning clay. x runs around the pot and repeats, and y runs along the wall.
/// Red is the tone, green and blue are the slopes along x and y, and alpha is how wet it is. The middle value is plain.
QImage throwingMarks();

/// The same channels for clay that has only been handled. It repeats in both directions.
QImage kneadingMarks();

} // namespace pottery
