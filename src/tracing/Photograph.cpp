#include "tracing/Photograph.h"

#include "tracing/Caps.h"
#include "tracing/Cutout.h"
#include "tracing/Refusals.h"
#include "tracing/Silhouette.h"

#include <span>

namespace pottery
{
namespace
{

/// The widest circle at each height that the silhouette has room for, rim first.
std::vector<double> radiiWithin(const std::vector<double>& seen, Cap rim, Cap foot, double stretch)
{
    const int rows = static_cast<int>(seen.size());
    const int count = std::max(4, cvRound((rows - rim.depth - foot.depth) * stretch));
    std::vector<double> radii;
    for (int i = 0; i < count; ++i) {
        const double share = i / (count - 1.0);
        const double middle = mix(rim.depth, rows - 1 - foot.depth, share);
        const double slant =
            std::max(1e-3, 0.85 * std::abs(mix(rim.slant, foot.slant, share))); // less, so that noise eats nothing
        double radius = seen[cvRound(middle)];
        for (int row = 0; row < rows; ++row)
            radius = std::min(radius, std::hypot(seen[row], (row - middle) / slant));
        radii.push_back(radius);
    }
    return radii;
}

/// An edge that was found to the nearest pixel would give a pot ridges. This evens it out, but moves no part of it by
/// much more than a pixel, so corners and real ridges stay.
std::vector<double> faired(const std::vector<double>& found)
{
    constexpr double doubt = 1.3;
    std::vector<double> radii = found;
    for (int pass = 0; pass < 600; ++pass) {
        for (size_t row = 2; row + 2 < radii.size(); ++row) {
            const double onCurve = (4 * (radii[row - 1] + radii[row + 1]) - radii[row - 2] - radii[row + 2]) / 6;
            radii[row] = std::clamp(onCurve, found[row] - doubt, found[row] + doubt);
        }
    }
    return radii;
}

/// A print or a page is symmetrical too, but even a cylinder is round at one end.
bool isRectangle(const Silhouette& pot)
{
    constexpr int ragged = 3;
    const auto within = std::span(pot.radii()).subspan(ragged, pot.height() - 2 * ragged);
    return std::ranges::min(within) > 0.96 * quantile(pot.radii(), 0.9);
}

/// A stretch of wall or of table does, but so may a pot that is tightly cropped.
bool runsAlongFrame(const Silhouette& pot, const Upright& upright)
{
    const Mask seen = upright.undone(pot.body());
    return std::max(cv::countNonZero(seen.col(2)), cv::countNonZero(seen.col(seen.cols - 3))) > 0.3 * pot.height();
}

} // namespace

Tracing tracePhotograph(const QImage& picture)
{
    const cv::Mat3b pixels = pixelsOf(picture, 520);
    const Cutout cutout = cutOut(pixels);
    if (cutout.clarity < 0.54) // what is cut out of clouds or a flower has up to 0.536
        throw Refusals::noPot();
    const Silhouette pot(cutout.shape);
    pot.checkIsPot();
    const bool isUnclear = cutout.clarity < 0.63;
    const bool isCramped = runsAlongFrame(pot, cutout.upright);
    if (isRectangle(pot) || (isUnclear && isCramped))
        throw Refusals::noPot();

    cv::Mat1b grey;
    cv::cvtColor(cutout.upright.of(pixels, cv::BORDER_REPLICATE), grey, cv::COLOR_RGB2GRAY);
    const auto [rim, foot] = capsOf(pot, grey);
    if (rim.slant > 0.5 && rim.depth + foot.depth > 0.7 * pot.height())
        throw Refusals::noPot(); // a plate, from the front

    const auto placeOf = [&](double row) { return cutout.upright.placeOf(row) * (1.0 / pixels.rows); };
    const double footRow = pot.top() + pot.height() - 0.5 - foot.depth;
    const Viewpoint view{placeOf(footRow), placeOf(pot.top() - 0.5 + rim.depth), foot.slant, rim.slant};
    const double stretch = view.size() / length(view.rim - view.foot);
    Tracing tracing{outlineOfRadii(faired(radiiWithin(pot.radii(), rim, foot, stretch))), 0,
                    pot.parts(footRow, stretch), view, true};
    // Something that small on one side alone is as likely to be a stand or a shadow.
    std::erase_if(tracing.parts, [](const FoundPart& part) {
        return part.count == 1 && (part.kind == ReadyMade::Lugs || part.kind == ReadyMade::Lip);
    });
    if (cutout.isCutOffBelow())
        tracing.remarks.append(Refusals::tr("seems to have its foot cut off by the picture's edge. Check the outline"));
    if (isUnclear || isCramped)
        tracing.remarks.append(
            Refusals::tr("has a pot that is hard to tell from its background in places. Check the outline"));

    return tracing;
}

} // namespace pottery
