#include "tracing/Silhouette.h"

#include "tracing/Mending.h"
#include "tracing/Refusals.h"

namespace pottery
{
namespace
{

/// The middle of the clay round a hole, from top to bottom, as columns and rows.
std::vector<Point> pathRound(const Mask& hole, const Mask& clay, double thickness)
{
    constexpr int rays = 14;
    const cv::Point2d centre = centreOf(hole);
    const cv::Rect box = cv::boundingRect(hole);
    const cv::Rect frame({}, hole.size());
    const cv::Mat1f fromHole = distanceTo(hole);
    std::vector<Point> path;
    for (int ray = 0; ray <= 2 * rays; ++ray) {
        const double angle = pi * ray / rays; // from the body's side, over the top
        cv::Point2d way(-std::cos(angle) * (box.width + thickness), -std::sin(angle) * (box.height + thickness));
        way /= cv::norm(way);
        cv::Point2d at = centre;
        while (frame.contains(at) && fromHole(cv::Point(at)) < thickness / 2)
            at += way * 0.5;
        if (frame.contains(at) && clay(cv::Point(at)) != 0)
            path.push_back({at.x, at.y});
    }
    return path;
}

/// The middle of something that stands out from the body, from its root to its tip.
std::vector<Point> pathAlong(const Mask& limb, const Mask& body)
{
    constexpr int steps = 5;
    const cv::Point2d root = centreOf(limb & grown(body, 4));
    Mask start(limb.size(), 0);
    cv::circle(start, root, 1, 255, cv::FILLED);
    const cv::Mat1f distances = distanceTo(start);
    double reach = 0;
    cv::minMaxLoc(distances, nullptr, &reach, nullptr, nullptr, limb);
    std::vector<Point> path{{root.x, root.y}};
    for (int step = 2; step <= steps; ++step) {
        const Mask slice(limb & (distances <= reach * step / steps) & (distances >= reach * (step - 0.5) / steps));
        if (cv::countNonZero(slice) > 0)
            path.push_back({centreOf(slice).x, centreOf(slice).y});
    }
    return path;
}

} // namespace

Silhouette::Silhouette(const Mask& shape) : m_shape(shape), m_axis(shape.cols / 2)
{
    for (int row = 0, start = 0; row < shape.rows; ++row) {
        if (shape(row, m_axis) == 0) {
            start = row + 1;
        } else if (row + 1 - start > m_bottom - m_top) {
            m_top = start;
            m_bottom = row + 1;
        }
    }
    if (m_bottom - m_top < 12)
        throw Refusals::noPot();
    m_hasArch = m_top > 4 && cv::countNonZero(shape.col(m_axis).rowRange(0, m_top - 4)) > 0;

    const std::vector<double> right = sideOf(shape);
    const std::vector<double> left = sideOf(mirrored(shape));
    const double tolerance = 0.05 * std::min(std::ranges::max(left), std::ranges::max(right)) + 1;
    for (size_t row = 0; row < left.size(); ++row) {
        // The mean of sides that agree, and else the nearer, since the other has something on it.
        const double gap = m_mismatch.emplace_back(std::abs(left[row] - right[row]));
        m_radii.push_back(std::min(left[row], right[row]) + gap / 2 * smoothstep(2 * tolerance, tolerance, gap));
    }
    takeOffLugs();
    fillScallops(m_radii);
    fillNicks(m_radii);
}

Mask Silhouette::maskOfRadii(cv::Size size, int top, const std::vector<double>& radii)
{
    Mask mask(size, 0);
    for (int row = 0; row < std::ssize(radii); ++row) {
        if (const int half = cvRound(radii[row] - 0.5); radii[row] > 0)
            cv::line(mask, {size.width / 2 - half, top + row}, {size.width / 2 + half, top + row}, 255);
    }
    return mask;
}

std::vector<Silhouette::Loop> Silhouette::loopsOf(const Mask& shape) const
{
    const Mask solid = withoutHoles(shape);
    const cv::Mat1f depth = distanceTo(~solid);
    std::vector<Loop> loops;
    for (const Mask& hole : piecesOf(solid & ~shape, 1.2e-3 * cv::countNonZero(solid))) {
        if (cv::boundingRect(hole).x <= m_axis)
            continue;
        std::vector<double> depths;
        for (const cv::Point point : edgeOf(hole))
            depths.push_back(depth(point));
        loops.push_back({hole, quantile(depths, 0.25)});
    }
    return loops;
}

std::vector<double> Silhouette::sideOf(const Mask& shape) const
{
    const int count = m_bottom - m_top;
    std::vector<double> radii;
    for (int row = m_top; row < m_bottom; ++row)
        radii.push_back(
            static_cast<double>(std::find(shape[row] + m_axis, shape[row] + shape.cols, 0) - shape[row] - m_axis) -
            0.5);

    // A handle is the clay that is thin between a hole and the open air. It hides the wall where it is joined.
    const cv::Mat1f depth = distanceTo(~withoutHoles(shape));
    std::vector<bool> isHidden(count);
    std::vector<double> flange;
    for (const Loop& loop : loopsOf(shape)) {
        const cv::Mat1f fromHole = distanceTo(loop.hole);
        const cv::Rect box = cv::boundingRect(loop.hole);
        for (int row = 0; row < count; ++row) {
            const cv::Point end(m_axis + static_cast<int>(radii[row]), m_top + row);
            const bool isAtHole = fromHole(end) < 2;
            isHidden[row] = isHidden[row] || fromHole(end) + depth(end) < (isAtHole ? 1.5 : 2.3) * loop.thickness ||
                            (isAtHole && std::min(end.y - box.y, box.br().y - end.y) <
                                             std::min(0.4 * loop.thickness, 0.25 * box.height));
        }
        // Going up the hole, the wall ends where the edge runs far out in a few rows.
        const int reach = 1 + cvRound(0.5 * loop.thickness);
        const int ceiling = std::clamp(box.y - m_top, 0, count);
        for (int row = std::min(count - 1, box.y - m_top + box.height / 2); row - reach >= ceiling; --row) {
            if (radii[row - reach] > radii[row] + 1.3 * reach) {
                std::fill(isHidden.begin() + ceiling, isHidden.begin() + row, true);
                break;
            }
        }
        if (const int above = box.y - m_top; above < 2 * loop.thickness) {
            std::fill_n(isHidden.begin(), std::clamp(above, 0, count), true);
            // As on a column krater, where the handles hold up a plate that goes on from a broad rim.
            if (above > 0 && m_axis + radii[above / 3] > box.br().x + loop.thickness &&
                cv::countNonZero(shape.rowRange(0, m_top)) < loop.thickness * count / 10)
                flange.assign(above * 3 / 4, box.br().x - m_axis + loop.thickness / 2);
        }
    }
    for (int row = 0; row < count; ++row) {
        const int above = row - 1;
        while (row < count && isHidden[row])
            ++row;
        bridge(radii, above, row);
    }
    std::ranges::copy(flange, radii.begin());
    return radii;
}

/// A pair of lugs looks like a ridge. They are told from one by a sharp corner at each end, on the widest of the pot.
void Silhouette::takeOffLugs()
{
    const int arm = 2 + height() / 45;
    std::vector<double> bends(height());
    for (int row = arm; row < height() - arm; ++row)
        bends[row] =
            std::atan2(m_radii[row + arm] - m_radii[row], arm) - std::atan2(m_radii[row] - m_radii[row - arm], arm);
    std::vector<int> corners;
    for (int row = std::max(arm, height() / 10); row < std::min(height() - arm, height() * 9 / 10); ++row) {
        if (bends[row] > 0.25 && std::max_element(&bends[row - arm], &bends[row + arm]) == &bends[row])
            corners.push_back(row);
    }
    for (size_t i = 1; i < corners.size(); ++i) {
        const int above = corners[i - 1];
        const int below = corners[i];
        double standsOut = 0;
        for (int row = above; row < below; ++row)
            standsOut = std::max(
                standsOut, m_radii[row] - mix(m_radii[above], m_radii[below], 1.0 * (row - above) / (below - above)));
        if (below - above < 0.32 * height() && standsOut > std::max(0.06 * widest(), 0.17 * (below - above)) &&
            std::max(m_radii[above], m_radii[below]) > 0.68 * widest() &&
            std::min(m_radii[above], m_radii[below]) > 0.55 * widest() && bends[above] + bends[below] > 0.8)
            bridge(m_radii, above - arm / 2, below + arm / 2);
    }
}

void Silhouette::checkIsPot() const
{
    if (quantile(m_mismatch) > 0.09 * widest() || cv::countNonZero(body()) < 0.6 * cv::countNonZero(m_shape))
        throw Refusals::lopsided();
    double offRound = 0;
    for (int row = 0; row < height(); ++row)
        offRound +=
            std::abs(m_radii[row] / widest() - std::sqrt(1 - std::pow((2.0 * row + 1) / height() - 1, 2))) / height();
    if (offRound < 0.015 || widest() < 0.04 * height() || height() < 0.06 * widest())
        throw Refusals::noPot();
}

std::vector<FoundPart> Silhouette::partsOfSide(const Mask& shape) const
{
    const Mask wall = body();
    Mask clay(shape & ~grown(wall, 1));
    clay.colRange(0, m_axis) = 0;
    std::vector<FoundPart> parts;
    const double size = std::sqrt(2 * widest() * height());
    Mask rest = grown(shrunk(clay, 0.008 * size), 0.008 * size);
    for (const Loop& loop : loopsOf(shape)) {
        const std::vector<Point> path = pathRound(loop.hole, clay, loop.thickness);
        if (path.size() < 3)
            continue;
        const bool isSmall = cv::boundingRect(loop.hole).height < 0.07 * size;
        parts.push_back({isSmall ? ReadyMade::Lugs : ReadyMade::Handle, 1, 0, loop.thickness, path});
        rest &= distanceTo(loop.hole) > 3 * loop.thickness;
    }
    const cv::Mat1f away = distanceTo(wall);
    for (const Mask& limb : piecesOf(rest, 0.002 * size * size)) {
        double near = 0;
        double far = 0;
        cv::minMaxLoc(away, &near, &far, nullptr, nullptr, limb);
        const cv::Rect box = cv::boundingRect(limb);
        if (near > 4 || far < 0.035 * size ||
            box.br().y > m_bottom - height() / 8) // that low, it is a shadow or a stand
            continue;
        if (far > 0.13 * size) {
            const std::vector<Point> path = pathAlong(limb, wall);
            parts.push_back({ReadyMade::Spout, 1, 0,
                             1.3 * cv::countNonZero(limb) / std::max(far, length(path.back() - path.front())), path});
        } else if (box.y < m_top + height() / 25) {
            parts.push_back({ReadyMade::Lip});
        } else {
            const auto at = [&](double share, double out) {
                const int row = std::clamp(cvRound(box.y + share * box.height), m_top, m_bottom - 1);
                return Point{m_axis + m_radii[row - m_top] + out * far, static_cast<double>(row)};
            };
            parts.push_back({ReadyMade::Lugs,
                             1,
                             0,
                             0.55 * far,
                             {at(0.15, 0), at(0.28, 0.6), at(0.5, 0.75), at(0.72, 0.6), at(0.85, 0)}});
        }
    }
    return parts;
}

std::vector<FoundPart> Silhouette::parts(double foot, double stretch) const
{
    constexpr size_t most = 6;
    std::vector<FoundPart> parts = partsOfSide(m_shape);
    const auto middleOf = [](const FoundPart& part) {
        return part.path.empty() ? 0 : (part.path.front().height + part.path.back().height) / 2;
    };
    for (FoundPart& left : partsOfSide(mirrored(m_shape))) {
        const auto twin = std::ranges::find_if(parts, [&](const FoundPart& right) {
            return right.turn == 0 && right.count == 1 && right.kind == left.kind &&
                   std::abs(middleOf(right) - middleOf(left)) < 0.12 * height();
        });
        left.turn = 180;
        if (twin == parts.end())
            parts.push_back(left);
        else
            twin->count = 2;
    }
    for (FoundPart& part : parts) {
        if (part.kind == ReadyMade::Spout && part.count == 2)
            part.kind = ReadyMade::Horns;
        for (Point& point : part.path)
            point = {point.radius - m_axis, (foot - point.height) * stretch};
    }
    if (m_hasArch)
        parts.push_back({ReadyMade::Arch});
    parts.resize(std::min(parts.size(), most));
    return parts;
}

Outline outlineOfRadii(const std::vector<double>& radii)
{
    const int count = static_cast<int>(radii.size());
    // An edge that is a hair off level starts narrow, and would give a pointed base or a closed mouth.
    const int hair = std::max(1, cvRound(0.012 * std::min<double>(count, 2 * std::ranges::max(radii))));
    std::vector<double> even = radii;
    for (int row = hair - 1; row >= 0; --row) {
        for (const auto& [outer, inner] : {std::pair(row, row + 1), std::pair(count - 1 - row, count - 2 - row)})
            even[outer] = std::max(even[outer], even[inner] - 1.5);
    }
    cv::GaussianBlur(even, even, {}, 0.6 + count / 400.0, 0, cv::BORDER_REPLICATE);
    std::vector<cv::Point2f> line;
    for (int row = count - 1; row >= 0; --row)
        line.emplace_back(even[row], 1.0 * (count - 1 - row) * count / (count - 1));
    std::vector<cv::Point2f> fewer;
    cv::approxPolyDP(line, fewer, 0.15, false);
    Outline outline;
    for (const cv::Point2f point : fewer)
        outline.push_back({point.x, point.y});
    return outline;
}

} // namespace pottery
