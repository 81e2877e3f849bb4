#include "glaze/Darkroom.h"

#include "clay/Noise.h"
#include "glaze/Colour.h"
#include "glaze/Rows.h"

namespace pottery
{
namespace
{

/// `change(x, y, pixel)` returns what gives each channel of that pixel its new value, from its shift and its old one.
template <class Change>
void retouch(QImage& picture, Change change)
{
    auto* pixels = reinterpret_cast<QRgb*>(picture.bits());
    forEachRow(picture.height(), [&](int y) {
        for (int x = 0; x < picture.width(); ++x) {
            QRgb& pixel = pixels[y * picture.width() + x];
            const auto changeOf = change(x, y, pixel);
            const auto channel = [&](int shift) {
                return toByte(static_cast<float>(changeOf(shift, (pixel >> shift & 255) / 255.0)));
            };
            pixel = qRgb(channel(16), channel(8), channel(0));
        }
    });
}

/// Mixes in a share of the picture as it would be with only `width` pixels. A share below 0 sharpens.
template <class Share>
void blur(QImage& picture, int width, Share shareAt)
{
    const QImage blurred = picture.scaledToWidth(std::min(picture.width(), width), Qt::SmoothTransformation)
                               .scaled(picture.size(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    retouch(picture, [&](int x, int y, QRgb) {
        return [other = blurred.pixel(x, y), share = shareAt(x, y)](int shift, double value) {
            return mix(value, (other >> shift & 255) / 255.0, share);
        };
    });
}

} // namespace

void develop(QImage& picture, std::span<const std::uint8_t> defocus)
{
    blur(picture, 480, [](int, int) { return -0.6; });
    blur(picture, qRound(1 / widestBlur), [&](int x, int y) { return defocus[y * picture.width() + x] / 255.0; });
    blur(picture, 36, [](int, int) { return 0.03; });
    retouch(picture, [](int x, int y, QRgb pixel) {
        const double grain =
            0.006 * (fraction(hash(x, y, 0, 0)) - 0.5) + 0.003 * noise({0.42 * x + 0.2 * y, 0.42 * y - 0.2 * x, 0}, 2);
        const double tone = (qGray(pixel) + 0.5) / 256;
        const double contrast = mix(1.0, smoothstep(0, 1, tone) / tone, 0.28);
        return [=](int shift, double value) {
            return value * contrast + grain + 0.005 * (fraction(hash(x / 3, y / 3, shift, 1)) - 0.5);
        };
    });
}

} // namespace pottery
