#pragma once

#include <QBuffer>
#include <QImage>

namespace pottery
{

/// A picture as a file's bytes. `quality` is a JPEG's, from 0 to 100.
inline QByteArray encoded(const QImage& image, const char* format, int quality = -1)
{
    QBuffer bytes;
    image.save(&bytes, format, quality);
    return bytes.data();
}

} // namespace pottery
