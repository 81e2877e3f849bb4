#include "mesh/Polyline.h"

#include <utility>

namespace pottery
{

double lengthOf(std::span<const Vec3> path)
{
    double sum = 0;
    for (size_t i = 1; i < path.size(); ++i)
        sum += length(path[i] - path[i - 1]);
    return sum;
}

Vec3 placeAlong(std::span<const Vec3> path, double distance)
{
    for (size_t i = 1; i < path.size(); ++i) {
        const double step = length(path[i] - path[i - 1]);
        if (distance < step)
            return distance > 0 ? mix(path[i - 1], path[i], distance / step) : path[i - 1];
        distance -= step;
    }
    return path.back();
}

Path resampled(std::span<const Vec3> path, int steps)
{
    const double stride = lengthOf(path) / steps;
    Path even{path.front()};
    double passed = 0;
    for (size_t i = 1; i < path.size(); ++i) {
        const double step = length(path[i] - path[i - 1]);
        for (auto next = std::ssize(even); next < steps && next * stride < passed + step; ++next)
            even.push_back(mix(path[i - 1], path[i], (next * stride - passed) / step));
        passed += step;
    }
    even.resize(steps + 1, path.back());
    return even;
}

void smooth(Path& path, int passes)
{
    for (int pass = 0; pass < passes; ++pass) {
        Vec3 before = path.front();
        for (size_t i = 1; i + 1 < path.size(); ++i)
            before = std::exchange(path[i], (before + path[i] * 2 + path[i + 1]) * 0.25);
    }
}

Path curveThrough(Vec3 from, Vec3 leaving, Vec3 arriving, Vec3 to, int steps)
{
    Path path;
    for (int step = 0; step <= steps; ++step) {
        const double t = static_cast<double>(step) / steps;
        const Vec3 middle = mix(leaving, arriving, t);
        path.push_back(mix(mix(mix(from, leaving, t), middle, t), mix(middle, mix(arriving, to, t), t), t));
    }
    return path;
}

} // namespace pottery
