#include "clay/Gesture.h"

#include "clay/Rib.h"

namespace pottery
{
namespace
{

/// Points at even distances along a polyline, with both its ends.
std::vector<Point> evenlySpaced(std::span<const Point> line, double spacing)
{
    double total = 0;
    for (size_t i = 1; i < line.size(); ++i)
        total += length(line[i] - line[i - 1]);
    const double step = total / std::ceil(total / spacing);
    std::vector<Point> points{line.front()};
    double next = step;
    double done = 0;
    for (size_t i = 1; i < line.size(); ++i) {
        const double run = length(line[i] - line[i - 1]);
        while (next <= done + run && next < total - step / 2) {
            points.push_back(mix(line[i - 1], line[i], (next - done) / run));
            next += step;
        }
        done += run;
    }
    points.push_back(line.back());
    return points;
}

} // namespace

double Gesture::length() const
{
    double total = 0;
    for (size_t i = 1; i < path.size(); ++i)
        total += distanceBetween(path[i - 1], path[i]);
    return total;
}

std::vector<FingerPlace> Gesture::upTo(double share) const
{
    if (share >= 1)
        return path;
    std::vector<FingerPlace> part{path.front()};
    double left = share * length();
    for (size_t i = 1; i < path.size() && left > 0; ++i) {
        const double leg = distanceBetween(path[i - 1], path[i]);
        part.push_back(leg > left ? between(path[i - 1], path[i], left / leg) : path[i]);
        left -= leg;
    }
    return part;
}

Form after(const Form& form, const Gesture& gesture, const ClaySettings& settings, double share)
{
    Stroke stroke(form, gesture.tool, settings);
    stroke.hold(0, gesture.path.front());
    for (const FingerPlace place : gesture.upTo(share))
        stroke.move(std::array{FingerMove{0, place}});
    if (share >= 1)
        stroke.lift(0);
    return stroke.form();
}

Gesture tracing(std::span<const Point> line)
{
    constexpr double spacing = 2;
    constexpr size_t window = 2; // the direction is taken over some length, so that the hand does not shake
    const std::vector<Point> points = evenlySpaced(line, spacing);
    const size_t last = points.size() - 1;
    Gesture gesture{Tool::Rib, {{points.front().radius, points.front().height}}};
    for (size_t i = 0; i + 1 < last; ++i) {
        const Point finger =
            points[i] + unit(points[std::min(i + window, last)] - points[i - std::min(i, window)]) * Rib::lag;
        if (finger.height > points.back().height && length(points.back() - points[i]) < Rib::lag)
            break;
        gesture.path.push_back({finger.radius, finger.height});
    }
    gesture.path.push_back({points.back().radius, points.back().height});
    return gesture;
}

} // namespace pottery
