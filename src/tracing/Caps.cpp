#include "tracing/Caps.h"

namespace pottery
{
namespace
{

/// How wide a half ellipse of this depth is at a row, as a share of its whole width.
double ellipseAt(int row, int depth)
{
    return std::sqrt(1 - std::pow(1 - (row + 0.5) / depth, 2));
}

/// `radii` begin at that end. Nothing fits a dome, which gets no cap. One that is `expected` to have a slant or more
/// need not fit so well.
Cap capOf(const std::vector<double>& radii, double mostSlant, double expected = 1)
{
    const int count = static_cast<int>(radii.size());
    Cap best;
    double leastMiss = 0.045;
    for (int depth = 2; depth < count / 2; ++depth) {
        const double radius = radii[depth];
        if (depth > mostSlant * radius)
            continue;
        double miss = 0;
        for (int row = 0; row < depth; ++row) {
            // Up and down, where the edge is level, and sideways where it is steep.
            const double sideways = std::abs(radii[row] / radius - ellipseAt(row, depth));
            const double across = std::min(1.0, radii[row] / radius);
            miss += std::min(sideways, std::abs(1 - std::sqrt(1 - across * across) - (row + 0.5) / depth)) / depth;
        }
        // The ellipse ends where the outline stops widening, or in a corner where the belly comes out from behind it.
        const int arm = std::max(2, depth / 3);
        const double widening = radii[std::min(count - 1, depth + arm)] - radius;
        const bool isCorner = depth > expected * radius * 0.6 && widening > 1.3 * (radius - radii[depth - arm]);
        miss += (isCorner ? 0 : 0.3 * std::max(0.0, widening / radius)) + 0.05 / depth;
        // A rounded heel looks like more of the foot's ellipse, so what is steeper than expected is only half believed.
        const double excess = std::max(0.0, depth / radius - expected - 0.08);
        if (miss + 0.2 * excess < leastMiss && (miss < 0.026 + 0.5 / depth || depth > expected * radius)) {
            leastMiss = miss + 0.2 * excess;
            best = {depth - excess / 2 * radius, depth / radius - excess / 2};
        }
    }
    return best;
}

/// An end that is seen nearly edge on has too few rows to fit an ellipse to. It lasts while the outline runs level.
Cap levelCapOf(const std::vector<double>& radii)
{
    constexpr int arm = 2;
    constexpr double levelWidening = 1.2;
    int depth = 0;
    for (int row = 0; row + arm < std::ssize(radii) / 4; ++row) {
        if (row < 0.16 * radii[row] && radii[row] - radii[std::max(0, row - arm)] > levelWidening * arm)
            depth = row;
    }
    while (depth > 0 && radii[depth] - radii[depth - 1] < levelWidening)
        --depth;
    const bool turnsThere = radii[depth + 2 * arm] < radii[depth] + 1.5 * arm;
    return turnsThere ? Cap{1.0 * depth, depth / radii[depth]} : Cap{};
}

/// Such an end is seen quite edge on. A narrow one is more likely a flaw in the cutting out.
bool isCutSquare(const std::vector<double>& radii)
{
    constexpr int ragged = 2;
    return radii[ragged + 5] < radii[ragged] + 3 && radii[ragged] > 0.5 * radii[radii.size() / 10];
}

/// The widest circle of this slant that a rounded end has room for.
Cap capWithin(const std::vector<double>& radii, double slant)
{
    constexpr int doubt = 2;
    const auto fits = [&](int depth) {
        for (int row = 0; row < depth; ++row) {
            if (depth / slant * ellipseAt(row, depth) > radii[row + doubt] + 1)
                return false;
        }
        return true;
    };
    int depth = std::max(0, static_cast<int>(radii.size()) / 8 - doubt - 1);
    while (!fits(depth))
        --depth;
    return {1.0 * depth, slant};
}

/// How well the marks near the top lie on circles that slant as the rim does.
double bandingOf(const cv::Mat1f& change, const Silhouette& pot, Cap rim)
{
    double banding = 0;
    // Seen from below, the first rows would follow the silhouette's own edge, which is there from above too.
    for (int row = rim.slant < 0 ? cvRound(rim.depth) + 4 : 0; row < pot.height() / 3; ++row) {
        double sum = 0;
        for (int step = -20; step <= 20; ++step) {
            const double radius = pot.radii()[row];
            const int y = cvRound(pot.top() + row + rim.slant * radius * std::cos(step * 0.06));
            sum += change(std::clamp(y, pot.top() + 2, change.rows - 1),
                          change.cols / 2 + cvRound(radius * std::sin(step * 0.06)));
        }
        banding += sum * sum;
    }
    return banding;
}

Cap rimOf(const Silhouette& pot, const cv::Mat1f& change, double mostSlant)
{
    Cap rim = capOf(pot.radii(), mostSlant);
    const Cap level = levelCapOf(pot.radii());
    if (rim.depth == 0 || (level.depth > rim.depth && level.depth < rim.depth + 4))
        rim = level;
    // Its outline is the same from above and below.
    const Cap fromBelow{rim.depth, -rim.slant};
    return rim.slant < 0.2 && bandingOf(change, pot, fromBelow) > bandingOf(change, pot, rim) ? fromBelow : rim;
}

} // namespace

Caps capsOf(const Silhouette& pot, const cv::Mat1b& grey)
{
    cv::Mat1f change;
    cv::Sobel(grey, change, CV_32F, 0, 1);
    Cap rim = rimOf(pot, change, 0.6);
    const std::vector<double> upward(pot.radii().rbegin(), pot.radii().rend());
    if (isCutSquare(upward)) // a low foot ring and the step above it would pass for an ellipse
        return {rim, {.depth = 1}};
    // The camera looks down more steeply at the foot than at the rim.
    Cap foot = capOf(upward, std::max(0.0, rim.slant) + 0.5, rim.slant > 0.2 ? rim.slant : 1);
    if (foot.depth > 0 && rim.slant > foot.slant + 0.2) // so that was a round shoulder
        rim = rimOf(pot, change, foot.slant);
    if (foot.depth == 0)
        foot = levelCapOf(upward);
    if (foot.depth == 0)
        foot = capWithin(upward, std::clamp(rim.slant + 0.15, 0.1, 0.35));
    return {rim, foot};
}

} // namespace pottery
