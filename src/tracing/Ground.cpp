#include "tracing/Ground.h"

namespace pottery
{
namespace
{

/// How many rows of margin a picture begins with. One ends suddenly and dead straight, as no pot or lighting does.
int topMarginOf(const cv::Mat3b& picture)
{
    constexpr int blurredRows = 3;
    const cv::Scalar paper = cv::mean(picture.row(0));
    const auto plainShareOf = [&](int row, int tolerance) {
        Mask plain;
        cv::inRange(picture.row(row), paper - cv::Scalar::all(tolerance), paper + cv::Scalar::all(tolerance), plain);
        return cv::mean(plain)[0] / 255;
    };
    int plainRows = 0;
    while (plainRows < picture.rows / 4 && plainShareOf(plainRows, 10) > 0.95)
        ++plainRows;
    const int margin = plainRows + blurredRows;
    const bool endsThere = plainShareOf(margin, 25) < 0.25 && plainShareOf(margin + picture.rows / 2, 25) < 0.3;
    return plainRows > 0 && endsThere ? margin : 0;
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
    cv::Mat3b picture = pixels.clone();
    for (int side = 0; side < 4; ++side) {
        for (int margin = topMarginOf(picture), row = 0; row < margin; ++row)
            picture.row(margin).copyTo(picture.row(row));
        cv::rotate(picture.clone(), picture, cv::ROTATE_90_CLOCKWISE);
    }
    return picture;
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
