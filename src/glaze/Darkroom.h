#pragma once

#include <QImage>

#include <span>

namespace pottery
{

/// As a share of a picture's width.
inline constexpr double widestBlur = 1.0 / 260;

/// Does to an RGB32 picture what a lens and a camera do: blur, flare, sharpening, a film's contrast, and grain.
/// `defocus` is each pixel's share of the widest blur, up to 255.
void develop(QImage& picture, std::span<const std::uint8_t> defocus);

} // namespace pottery
