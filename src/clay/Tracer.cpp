#include "clay/Tracer.h"

#include <array>

namespace pottery
{
namespace
{

/// How a rounded corner is sampled: `rise` goes from 0 to 1 while the arc draws in by `pull`, from 0 to 1.
struct ArcStep {
    double rise;
    double pull;
};

const std::array<ArcStep, Tracer::arcSteps + 1>& quarterCircle()
{
    static const auto steps = [] {
        std::array<ArcStep, Tracer::arcSteps + 1> result{};
        for (int i = 0; i < Tracer::arcSteps; ++i)
            result.at(i) = {std::sin(pi / 2 * i / Tracer::arcSteps), 1 - std::cos(pi / 2 * i / Tracer::arcSteps)};
        result.back() = {1, 1};
        return result;
    }();
    return steps;
}

} // namespace

void Tracer::follow(double height)
{
    for (; m_next < m_source.size() && m_source[m_next].height < height; ++m_next)
        add(m_source[m_next]);
}

void Tracer::roundFrom(double bottom, double size, double share)
{
    for (int i = arcSteps; i >= 0; --i) {
        const ArcStep step = quarterCircle().at(i);
        const double height = bottom + size * (1 - step.rise);
        // The source's own points are kept, because a chord across them could cut into the wall.
        for (; i < arcSteps && m_next < m_source.size() && m_source[m_next].height < height; ++m_next) {
            const Point point = m_source[m_next];
            const ArcStep below = quarterCircle().at(i + 1);
            const double pull = mix(step.pull, below.pull, (height - point.height) / size / (below.rise - step.rise));
            add({point.radius * (1 - share * pull), point.height});
        }
        const Point point = skipTo(height);
        add({point.radius * (1 - share * step.pull), point.height});
    }
}

void Tracer::swellTo(double radius, double from, double to)
{
    const auto addSwollen = [&](Point point) {
        const double gap = std::max(0.0, radius - point.radius);
        add({point.radius + gap * smoothstep(from, to, point.height), point.height});
    };
    for (int i = 0; i <= arcSteps; ++i) {
        const double height = mix(from, to, static_cast<double>(i) / arcSteps);
        for (; m_next < m_source.size() && m_source[m_next].height < height; ++m_next)
            addSwollen(m_source[m_next]);
        addSwollen(skipTo(height));
    }
}

void Tracer::roundTo(Point crest, double size, double leastRadius)
{
    for (const ArcStep step : quarterCircle()) {
        const Point point = skipTo(crest.height - size * (1 - step.rise));
        add({mix(std::max(point.radius, leastRadius), crest.radius, step.pull), point.height});
    }
}

Point Tracer::skipTo(double height)
{
    while (m_next < m_source.size() && m_source[m_next].height <= height)
        ++m_next;
    const size_t below = std::clamp<size_t>(m_next, 1, m_source.size() - 1) - 1;
    return {radiusAt(m_source.subspan(below, 2), height), height};
}

void Tracer::add(Point point)
{
    constexpr double tooClose = 0.002; // such a sliver would have no usable direction
    if (m_target.size() > 1 && dot(point - m_target.back(), point - m_target.back()) < tooClose * tooClose)
        m_target.pop_back();
    m_target.push_back(point);
}

} // namespace pottery
