#include "clay/Likeness.h"

namespace pottery
{
namespace
{

/// How wide a full outline is at each height, with a rim that hangs outside the wall.
class Silhouette
{
public:
    explicit Silhouette(const Outline& full)
        : m_body(bodyOf(full)), m_rim(full.rbegin(), full.rend() - std::ssize(m_body) + 1)
    {
    }

    [[nodiscard]] double height() const { return m_body.back().height; }
    [[nodiscard]] double at(double height) const
    {
        return std::max(radiusAt(m_body, height), height > m_rim.front().height ? radiusAt(m_rim, height) : 0);
    }

private:
    std::span<const Point> m_body;
    /// From its tip up.
    std::vector<Point> m_rim;
};

} // namespace

double overlap(const Outline& a, const Outline& b)
{
    constexpr int slices = 400;
    const Silhouette lower(heightOf(a) < heightOf(b) ? a : b);
    const Silhouette taller(heightOf(a) < heightOf(b) ? b : a);
    const double low = lower.height();
    const double high = taller.height();
    double shared = 0;
    double either = 0;
    for (int slice = 0; slice < slices; ++slice) {
        const double share = (slice + 0.5) / slices;
        const double inLower = lower.at(share * low);
        const double inTaller = taller.at(share * low);
        shared += std::min(inLower, inTaller) * low;
        either += std::max(inLower, inTaller) * low + taller.at(mix(low, high, share)) * (high - low);
    }
    return shared / either;
}

double likeness(double overlapNow, double overlapAtStart)
{
    const double best = std::max(0.975, (1 + overlapAtStart) / 2);
    return std::clamp((overlapNow - overlapAtStart) / std::max(best - overlapAtStart, 1e-9), 0.0, 1.0);
}

} // namespace pottery
