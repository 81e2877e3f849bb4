#include "tracing/Ground.h"

namespace pottery
{
namespace
{

/// The print that lies on paper of this colour, if there is one. It begins suddenly and dead straight at each margin,
/// as no pot or lighting does.
std::optional<cv::Rect> printOn(const cv::Scalar& paper, const cv::Mat3b& picture)
{
    const auto unlikeBy = [&](int tolerance) {
        Mask plain;
        cv::inRange(picture, paper - cv::Scalar::all(tolerance), paper + cv::Scalar::all(tolerance), plain);
        return Mask(~plain);
    };
    constexpr int blurred = 3;
    const cv::Rect frame({}, picture.size());
    const cv::Rect whole = cv::boundingRect(largestPiece(unlikeBy(12)));
    if (whole == frame || std::min(whole.width, whole.height) < 40)
        return std::nullopt;
    const cv::Rect print(whole.tl() + cv::Point(blurred, blurred), whole.br() - cv::Point(blurred, blurred));
    const Mask ink = unlikeBy(25)(print);
    const auto isSharp = [](bool hasMargin, const Mask& side) { return !hasMargin || cv::mean(side)[0] > 0.85 * 255; };
    const bool isPrint = isSharp(whole.x > 0, ink.col(0)) && isSharp(whole.y > 0, ink.row(0)) &&
                         isSharp(whole.br().x < frame.width, ink.col(ink.cols - 1)) &&
                         isSharp(whole.br().y < frame.height, ink.row(ink.rows - 1));
    return isPrint ? std::optional(print) : std::nullopt;
}

cv::Vec3f weighed(const cv::Vec3b& lab)
{
    return {0.45F * static_cast<float>(lab[0]), static_cast<float>(lab[1]), static_cast<float>(lab[2])};
}

Mask strangestOf(const cv::Mat1b& strangeness)
{
    cv::Mat unused;
    return Mask(strangeness > std::max(10.0, 0.7 * cv::threshold(strangeness, unused, 0, 255, cv::THRESH_OTSU)));
}

} // namespace

cv::Mat3b withoutMargins(const cv::Mat3b& pixels)
{
    for (const cv::Point corner : {cv::Point(0, 0), cv::Point(pixels.cols - 1, pixels.rows - 1)}) {
        if (const std::optional<cv::Rect> print = printOn(pixels(corner), pixels)) {
            cv::Mat3b filled;
            cv::copyMakeBorder(pixels(*print), filled, print->y, pixels.rows - print->br().y, print->x,
                               pixels.cols - print->br().x, cv::BORDER_REPLICATE | cv::BORDER_ISOLATED);
            return filled;
        }
    }
    return pixels;
}

Ground::Ground(const cv::Mat3b& lab, bool hasRoomBelow) : m_lab(lab)
{
    for (int step = 0; step < 12; ++step) {
        const int row = lab.rows * step / 70;
        const int column = lab.cols * step / 90;
        for (const cv::Point at : {cv::Point(0, row), cv::Point(column, 0)}) {
            for (const int x : {at.x, lab.cols - 1 - at.x}) {
                m_colours.push_back(weighed(lab(at.y, x)));
                if (at.x == 0)
                    m_colours.push_back(weighed(lab(lab.rows - 1 - at.y, x)));
            }
        }
    }
    for (int step = 0; hasRoomBelow && step < 30; ++step)
        m_colours.push_back(weighed(lab(lab.rows - 1, lab.cols * step / 30)));
}

Mask Ground::strange() const
{
    return strangestOf(strangeness(1));
}

Mask Ground::strangeInShadow() const
{
    return strangestOf(strangeness(0.15F));
}

Mask Ground::shade() const
{
    return Mask(strangeness(0.08F) < 22);
}

cv::Mat1b Ground::strangeness(float darkness) const
{
    cv::Mat1b all(m_lab.size());
    std::ranges::transform(m_lab, all.begin(), [&](const cv::Vec3b& colour) {
        float least = INFINITY;
        for (const cv::Vec3f& known : m_colours) {
            cv::Vec3f gap = weighed(colour) - known;
            gap[0] = std::max(gap[0], darkness * gap[0]);
            least = std::min(least, gap.dot(gap));
        }
        return cv::saturate_cast<uchar>(4 * std::sqrt(least));
    });
    return all;
}

} // namespace pottery
