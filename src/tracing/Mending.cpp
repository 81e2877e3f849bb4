#include "tracing/Mending.h"

#include "clay/Vec.h"

#include <algorithm>

namespace pottery
{

void bridge(std::vector<double>& radii, int above, int below)
{
    const int count = static_cast<int>(radii.size());
    const int arm = 2 + count / 40;
    const auto slopeBeyond = [&](int row, int way) {
        return std::clamp((radii[std::clamp(row + way * arm, 0, count - 1)] - radii[row]) / (way * arm), -2.0, 2.0);
    };
    if (above < 0 && below >= count)
        return;
    const double span = below - above;
    for (int row = above + 1; row < below; ++row) {
        double radius = 0;
        if (above < 0 || below >= count) {
            const int known = above < 0 ? below : above;
            radius = radii[known] + slopeBeyond(known, above < 0 ? 1 : -1) * (row - known);
        } else {
            const double t = (row - above) / span;
            const double chord = (radii[below] - radii[above]) / span;
            const double bow = (slopeBeyond(above, -1) - chord) * (1 - t) - (slopeBeyond(below, 1) - chord) * t;
            radius = mix(radii[above], radii[below], t) + span * t * (1 - t) * bow;
        }
        radii[row] = std::max(std::min(radii[row], radius), 1.0);
    }
}

void fillScallops(std::vector<double>& radii)
{
    const int widest = static_cast<int>(std::ranges::max_element(radii) - radii.begin());
    if (widest > 0.36 * radii[widest])
        return;
    std::vector<double> filled = radii;
    for (int above = 0; above < widest; ++above) {
        for (int below = above + 2; below <= widest; ++below) {
            for (int row = above + 1; row < below; ++row)
                filled[row] =
                    std::max(filled[row], mix(radii[above], radii[below], 1.0 * (row - above) / (below - above)));
        }
    }
    const double deepest = 0.07 * radii[widest];
    for (int row = 0; row + deepest < widest; ++row) {
        if (filled[row] > radii[row + static_cast<int>(deepest)] + 1)
            return;
    }
    radii = filled;
}

void fillNicks(std::vector<double>& radii)
{
    constexpr int span = 10;
    constexpr double kink = 0.25;
    const std::vector<double> found = radii;
    const int end = static_cast<int>(found.size()) * 7 / 8; // a foot has real steps
    for (int above = span; above + 2 * span < end; ++above) {
        const auto slopeFrom = [&](int row) { return (found[row + span] - found[row]) / span; };
        const double slope = slopeFrom(above);
        if (std::abs(slope) > 1 || std::abs(slopeFrom(above - span) - slope) > kink ||
            std::abs(slopeFrom(above + span) - slope) > kink)
            continue;
        for (int row = above + 1; row < above + span; ++row)
            radii[row] = std::max(radii[row], found[above] + slope * (row - above) - 1);
    }
}

} // namespace pottery
