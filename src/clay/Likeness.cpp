#include "clay/Likeness.h"

namespace pottery
{

double overlap(const Outline& a, const Outline& b)
{
    constexpr int slices = 400;
    const auto [low, high] = std::minmax(a.back().height, b.back().height);
    const Outline& taller = a.back().height == high ? a : b;
    double shared = 0;
    double either = 0;
    for (int slice = 0; slice < slices; ++slice) {
        const double share = (slice + 0.5) / slices;
        const double inA = radiusAt(a, share * low);
        const double inB = radiusAt(b, share * low);
        shared += std::min(inA, inB) * low;
        either += std::max(inA, inB) * low + radiusAt(taller, mix(low, high, share)) * (high - low);
    }
    return shared / either;
}

double likeness(double overlapNow, double overlapAtStart)
{
    const double best = std::max(0.975, (1 + overlapAtStart) / 2);
    return std::clamp((overlapNow - overlapAtStart) / std::max(best - overlapAtStart, 1e-9), 0.0, 1.0);
}

} // namespace pottery
