#pragma once

#include "glaze/Encoded.h"

/// Three times as wide as high and red on the left, stored on its side with an EXIF tag that says so.
inline QByteArray sidewaysPhotograph()
{
    QImage stored(200, 600, QImage::Format_RGB32);
    stored.fill(Qt::blue);
    std::fill_n(reinterpret_cast<QRgb*>(stored.scanLine(300)), 200 * 300, qRgb(255, 0, 0));
    const QByteArray turnRight =
        QByteArray::fromHex("ffe1 0022 457869660000 4d4d002a00000008 0001 0112 0003 00000001 00060000 00000000");
    return pottery::encoded(stored, "jpg").insert(2, turnRight);
}

inline QByteArray hugePng()
{
    QImage image(12'000, 12'000, QImage::Format_Mono);
    image.fill(0);
    return pottery::encoded(image, "png");
}
