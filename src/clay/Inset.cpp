#include "clay/Inset.h"

namespace pottery
{
namespace
{

/// One spoke serves a bend of up to 12 degrees, which thins the wall by 0.6 % at most.
constexpr double gentleBend = 12 * pi / 180;

/// The innermost radius that a looping polyline has at the height of each of its points.
std::vector<Point> innerEnvelope(std::vector<Point> looping)
{
    if (std::ranges::is_sorted(looping, {}, &Point::height))
        return looping;
    std::vector<Point> envelope = looping;
    std::ranges::sort(envelope, {}, &Point::height);
    size_t cursor = 0;
    for (size_t i = 1; i < looping.size(); ++i) {
        const Point low = looping[i - 1];
        const Point high = looping[i];
        if (high.height <= low.height)
            continue; // a falling stretch always lies behind a rising one
        while (cursor > 0 && envelope[cursor - 1].height >= low.height)
            --cursor;
        while (envelope[cursor].height < low.height)
            ++cursor;
        const double slope = (high.radius - low.radius) / (high.height - low.height);
        for (size_t k = cursor; k < envelope.size() && envelope[k].height <= high.height; ++k)
            envelope[k].radius = std::min(envelope[k].radius, low.radius + slope * (envelope[k].height - low.height));
    }
    return envelope;
}

} // namespace

Inset::Inset(const Outline& outline)
{
    m_spokes.reserve(outline.size() + 16);
    Point before = normalOf(outline[1] - outline[0]);
    for (size_t i = 0; i + 1 < outline.size(); ++i) {
        const Point after = normalOf(outline[i + 1] - outline[i]);
        addCorner(outline[i], i, before, after);
        before = after;
    }
    const size_t last = outline.size() - 1;
    m_spokes.push_back({outline.back(), before, last});
    if (before.height > 0) // the mouth leans inward, so the inset must curl up around its edge
        addCorner(outline.back(), last, before, {1, 0});
    m_spokes.push_back({outline.back(), {1, 0}, last});
}

void Inset::addCorner(Point corner, size_t point, Point before, Point after)
{
    static const double gentleCosine = std::cos(gentleBend);
    if (dot(before, after) >= gentleCosine) {
        m_spokes.push_back({corner, unit(before + after), point});
        return;
    }
    const double from = std::atan2(before.height, before.radius);
    const double to = std::atan2(after.height, after.radius);
    const int steps = static_cast<int>(std::ceil(std::abs(to - from) / gentleBend));
    for (int step = 0; step <= steps; ++step) {
        const double angle = mix(from, to, static_cast<double>(step) / steps);
        m_spokes.push_back({corner, {std::cos(angle), std::sin(angle)}, point});
    }
}

std::vector<Point> Inset::at(double depth) const
{
    std::vector<Point> curve(m_spokes.size());
    std::ranges::transform(m_spokes, curve.begin(), [=](Spoke spoke) { return spoke.foot - spoke.outward * depth; });
    return innerEnvelope(std::move(curve));
}

std::vector<Point> Inset::at(std::span<const double> depths) const
{
    std::vector<Point> curve(m_spokes.size());
    std::ranges::transform(m_spokes, curve.begin(),
                           [=](Spoke spoke) { return spoke.foot - spoke.outward * depths[spoke.point]; });
    return innerEnvelope(std::move(curve));
}

} // namespace pottery
