#include "glaze/Shadows.h"

namespace pottery
{

Shadows::Shadows(const Vessel& vessel)
{
    // Each part is taken as a string of balls, which hide a share of the sky. Most light comes from above.
    struct Ball {
        Vec3 middle;
        double area = 0;
        double radius = 0;
    };
    constexpr double farthest = 70;
    std::vector<Ball> balls;
    for (const PartShape& part : vessel.parts) {
        const double whole = lengthOf(part.spine);
        const int steps = std::clamp(static_cast<int>(whole / (1.5 * part.girth)), 2, 24);
        for (const Vec3 middle : part.kind == PartShape::Kind::Lid ? Path() : resampled(part.spine, steps))
            balls.push_back({middle, 0.64 * part.girth * whole / steps, part.girth});
    }
    std::vector<Ball> near;
    for (int row = 0; row < side; ++row) {
        const double along = 1 + (row + 0.5) / side;
        const Point ring = vessel.body.pointAt(along);
        near.clear();
        std::ranges::copy_if(balls, std::back_inserter(near),
                             [&](const Ball& ball) { return length(pointOf(ball.middle) - ring) < farthest; });
        for (int column = 0; column < side; ++column) {
            const Body::Place place = near.empty() ? Body::Place() : vessel.body.at({along, (column + 0.5) / side});
            double hidden = 0;
            for (const Ball& ball : near) {
                const Vec3 way = ball.middle - place.position;
                if (dot(way, way) > farthest * farthest)
                    continue;
                const double distance = std::max(length(way), 1.3 * ball.radius);
                const double facing = std::max(0.0, (dot(way, place.normal) + 0.4 * ball.radius) / distance);
                hidden += ball.area / (distance * distance) * facing * (1.5 + 1.3 * way.y / distance) *
                          smoothstep(farthest, 40, distance);
            }
            m_light.push_back(static_cast<float>(0.3 + 0.7 * std::exp(-2.2 * hidden)));
        }
    }
}

float Shadows::at(Anchor anchor) const
{
    if (anchor.along > 2)
        return 1;
    const double y = std::clamp((anchor.along - 1) * side - 0.5, 0.0, side - 1.001);
    const double x = (wrapped(anchor.turn) + 1) * side - 0.5;
    const int column = static_cast<int>(x);
    const int row = static_cast<int>(y);
    const auto along = [&](int line) { return mix<double>(at(column, line), at(column + 1, line), x - column); };
    return static_cast<float>(mix(along(row), along(row + 1), y - row));
}

} // namespace pottery
