#include "clay/Outline.h"

namespace pottery
{

std::span<const Point> bodyOf(const Outline& full)
{
    return {full.begin(), std::ranges::max_element(full, {}, &Point::height) + 1};
}

double heightOf(const Outline& full)
{
    return bodyOf(full).back().height;
}

std::vector<Point> turnedRimOf(const Outline& full)
{
    const std::span<const Point> body = bodyOf(full);
    std::vector<Point> rim;
    for (const Point point : std::span(full).subspan(body.size()))
        rim.push_back(point - body.back());
    return rim;
}

Outline cylinder(double radius, double height, int layers)
{
    return layered({{radius, 0}, {radius, height}}, layers);
}

Outline layered(const Outline& outline, int layers)
{
    const double tallestLayer = heightOf(outline) / layers;
    Outline result{outline.front()};
    for (size_t i = 1; i < outline.size(); ++i) {
        const double rise = outline[i].height - outline[i - 1].height;
        const int pieces = static_cast<int>(std::ceil(rise / tallestLayer - 1e-9));
        for (int piece = 1; piece < pieces; ++piece)
            result.push_back(mix(outline[i - 1], outline[i], static_cast<double>(piece) / pieces));
        result.push_back(outline[i]);
    }
    return result;
}

Outline scaled(Outline outline, double factor)
{
    for (Point& point : outline)
        point = point * factor;
    return outline;
}

double radiusAt(std::span<const Point> rising, double height)
{
    const auto above = std::ranges::upper_bound(rising, height, {}, &Point::height);
    if (above == rising.begin())
        return rising.front().radius;
    if (above == rising.end())
        return rising.back().radius;
    const Point below = *(above - 1);
    return mix(below.radius, above->radius, (height - below.height) / (above->height - below.height));
}

Point nearestOn(std::span<const Point> polyline, Point point)
{
    Point nearest = polyline.front();
    double least = INFINITY;
    for (size_t i = 1; i < polyline.size(); ++i) {
        const Point line = polyline[i] - polyline[i - 1];
        const Point on =
            polyline[i - 1] + line * std::clamp(dot(point - polyline[i - 1], line) / dot(line, line), 0.0, 1.0);
        if (const double squared = dot(on - point, on - point); squared < least) {
            least = squared;
            nearest = on;
        }
    }
    return nearest;
}

double widestRadius(std::span<const Point> points)
{
    return std::ranges::max(points, {}, &Point::radius).radius;
}

double neckRadius(const Outline& outline)
{
    const double height = outline.back().height;
    double neck = radiusAt(outline, height / 2);
    double widestBelow = 0;
    for (const Point point : outline) {
        const bool isWaist = point.radius < widestBelow && point.height > height / 10;
        if (isWaist || point.height > height / 2)
            neck = std::min(neck, point.radius);
        widestBelow = std::max(widestBelow, point.radius);
    }
    return neck;
}

double sweptVolume(std::span<const Point> points)
{
    double sum = 0;
    for (size_t i = 1; i < points.size(); ++i) {
        const double a = points[i - 1].radius;
        const double b = points[i].radius;
        sum += (a * a + a * b + b * b) * (points[i].height - points[i - 1].height);
    }
    return sum * pi / 3 / 1000;
}

} // namespace pottery
