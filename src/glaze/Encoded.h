#pragma once

#include <QBuffer>
#include <QImage>

namespace pottery
{

/// A picture as a file's bytes, or none if it cannot be written so. `quality` is a JPEG's, from 0 to 100.
inline QByteArray encoded(const QImage& image, const char* format, int quality = -1)
{
    QBuffer bytes;
    return image.save(&bytes, format, quality) ? bytes.data() : QByteArray();
}

} // namespace pottery
