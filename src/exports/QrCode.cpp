#include "exports/QrCode.h"

#include <QPainter>
#include <qrcodegen.hpp>

namespace pottery
{

QImage qrCode(const QByteArray& text, int size)
{
    constexpr int margin = 4;
    const auto code = qrcodegen::QrCode::encodeText(text.constData(), qrcodegen::QrCode::Ecc::MEDIUM);
    const int module = std::max(1, size / (code.getSize() + 2 * margin));
    const int corner = (size - module * code.getSize()) / 2;
    QImage image(size, size, QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    for (int y = 0; y < code.getSize(); ++y) {
        for (int x = 0; x < code.getSize(); ++x) {
            if (code.getModule(x, y))
                painter.fillRect(corner + x * module, corner + y * module, module, module, Qt::black);
        }
    }
    return image;
}

} // namespace pottery
