#pragma once

#include <QImage>

namespace pottery
{

/// Upright, as a phone meant it, and no larger than `most` unless it is a drawing, which is made that large.
/// A FileError names the file and the cause.
QImage readPicture(const QString& path, QSize most);

} // namespace pottery
