#pragma once

#include <QImage>

namespace pottery
{

/// Every module is the same whole number of pixels, and the white margin takes up the rest.
QImage qrCode(const QByteArray& text, int size);

} // namespace pottery
