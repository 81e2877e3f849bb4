#pragma once

#include "clay/Vec.h"
#include "glaze/Colour.h"

#include <QImage>

namespace pottery
{

/// One of a pot's maps, read between its texels.
inline Rgb sampled(const QImage& map, Vec2 uv)
{
    const int width = map.width();
    const double x = std::clamp(uv.x, 0.0, 1.0) * width + width - 0.5;
    const double y = std::clamp(uv.y * width - 0.5, 0.0, map.height() - 1.001);
    const int left = static_cast<int>(x);
    const int top = static_cast<int>(y);
    const auto along = [&](int line) {
        const auto* row = reinterpret_cast<const Rgba8*>(map.constScanLine(line));
        return blend(unpacked(row[left % width]), unpacked(row[(left + 1) % width]), static_cast<float>(x - left));
    };
    return blend(along(top), along(top + 1), static_cast<float>(y - top));
}

} // namespace pottery
