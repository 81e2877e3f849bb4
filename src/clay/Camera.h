#pragma once

#include "clay/Vec.h"

namespace pottery
{

struct Ray {
    Vec3 origin;
    /// Of unit length.
    Vec3 direction;

    [[nodiscard]] Vec3 at(double distance) const { return origin + direction * distance; }
};

/// A perspective camera and the viewport that it fills.
struct Camera {
    Vec3 position{0, 0, 1000};
    Vec3 right{1, 0, 0};
    Vec3 up{0, 1, 0};
    /// Vertical, in degrees.
    double fieldOfView = 24;
    Vec2 viewport{1920, 1080};

    [[nodiscard]] Vec3 forward() const { return cross(up, right); }

    /// How many millimetres a pixel covers at a point's depth.
    [[nodiscard]] double pixelSizeAt(Vec3 point) const { return dot(point - position, forward()) * pixelAngle(); }

    [[nodiscard]] Ray rayThrough(Vec2 pixel) const
    {
        const Vec2 offset = (pixel - viewport * 0.5) * pixelAngle();
        return {position, unit(forward() + right * offset.x - up * offset.y)};
    }

    [[nodiscard]] Vec2 project(Vec3 point) const
    {
        const Vec3 relative = point - position;
        return viewport * 0.5 + Vec2{dot(relative, right), -dot(relative, up)} * (1 / pixelSizeAt(point));
    }

private:
    [[nodiscard]] double pixelAngle() const { return 2 * std::tan(fieldOfView * pi / 360) / viewport.y; }
};

} // namespace pottery
