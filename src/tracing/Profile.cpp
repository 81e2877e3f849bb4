#include "tracing/Profile.h"

namespace pottery
{

std::vector<double> bestProfile(const std::array<cv::Mat1f, 2>& edges, const cv::Mat1f& belonging, float width,
                                float trust)
{
    constexpr float usualEdge = 0.28F;
    const int axis = belonging.cols / 2;
    const float pull = trust / width;
    const auto both = [&](const cv::Mat1f& edge, int row, int radius) {
        const float left = edge(row, axis - radius);
        const float right = edge(row, axis + radius);
        return 0.6F * std::min(left, right) + 0.4F * std::max(left, right) - usualEdge;
    };
    // Paint near the outline has bolder edges than the outline has, but only the outline has calm ground beyond it.
    const auto unrestBeyond = [&](int row, int radius) {
        float most = 0;
        for (int out = radius + 3; out < std::min(axis, radius + 7); ++out)
            most = std::max(most, both(edges[0], row, out));
        return most;
    };
    // It starts and ends on the axis, and has one stretch between. In `from` is the radius of the row before.
    std::vector<float> scores(axis, -INFINITY);
    cv::Mat1i from(belonging.rows, axis);
    float bestScore = 0;
    int lastRow = -1;
    for (int row = 0; row < belonging.rows; ++row) {
        if (scores[0] > bestScore) {
            bestScore = scores[0];
            lastRow = row - 1;
        }
        scores[0] = 0;
        std::vector<float> level(axis);
        for (int radius = 0; radius < axis; ++radius)
            level[radius] = std::min(0.F, 0.5F * both(edges[1], row, radius) - 0.2F);
        std::vector<float> next(axis, -INFINITY);
        for (const int way : {1, -1}) {
            float carried = -INFINITY;
            int origin = 0;
            for (int radius = way > 0 ? 0 : axis - 1; radius >= 0 && radius < axis; radius += way) {
                carried += level[radius] - 0.02F;
                if (scores[radius] > carried && (radius > 0 || way > 0)) {
                    carried = scores[radius];
                    origin = radius;
                }
                if (carried > next[radius] && (radius > 0 || way < 0)) {
                    next[radius] = carried;
                    from(row, radius) = origin;
                }
            }
        }
        float inside = 0;
        for (int radius = 1; radius < axis; ++radius) {
            for (const int column : {axis - radius, axis + radius})
                inside += belonging(row, column) * pull;
            next[radius] += inside - std::max(0.F, 1.5F - 25 * static_cast<float>(radius) / width) +
                            std::max(both(edges[0], row, radius), both(edges[1], row, radius) - 0.1F) -
                            unrestBeyond(row, radius);
        }
        scores = next;
    }
    std::vector<double> radii(belonging.rows);
    for (int row = lastRow, radius = lastRow < 0 ? 0 : from(lastRow, 0); radius > 0 && --row >= 0;
         radius = from(row, radius))
        radii[row] = radius;
    return radii;
}

} // namespace pottery
