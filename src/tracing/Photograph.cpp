#include "tracing/Photograph.h"

#include "tracing/Cutout.h"
#include "tracing/Refusals.h"
#include "tracing/Silhouette.h"

namespace pottery
{
namespace
{

/// The half ellipse that a circle makes at one end of a silhouette.
struct Cap {
    double depth = 0;
    double slant = 0;
};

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
            const double sideways = std::abs(radii[row] / radius - std::sqrt(1 - std::pow(1 - (row + 0.5) / depth, 2)));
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

/// How well the marks near the top lie on circles of this slant. A rim's outline is the same from above and below.
double bandingOf(const cv::Mat1f& change, const Silhouette& pot, double slant)
{
    double banding = 0;
    for (int row = 0; row < pot.height() / 3; ++row) {
        double sum = 0;
        for (int step = -20; step <= 20; ++step) {
            const double radius = pot.radii()[row];
            const int y = cvRound(pot.top() + row + slant * radius * std::cos(step * 0.06));
            sum += change(std::clamp(y, pot.top() + 2, change.rows - 1),
                          change.cols / 2 + cvRound(radius * std::sin(step * 0.06)));
        }
        banding += sum * sum;
    }
    return banding;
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

    cv::Mat1b grey;
    cv::cvtColor(cutout.upright.of(pixels, cv::BORDER_REPLICATE), grey, cv::COLOR_RGB2GRAY);
    cv::Mat1f change;
    cv::Sobel(grey, change, CV_32F, 0, 1);
    Cap rim = capOf(pot.radii(), 0.6);
    if (rim.slant < 0.2 && bandingOf(change, pot, -rim.slant) > bandingOf(change, pot, rim.slant))
        rim.slant = -rim.slant;
    // The camera looks down more steeply at the foot than at the rim.
    Cap foot = capOf({pot.radii().rbegin(), pot.radii().rend()}, std::max(0.0, rim.slant) + 0.5,
                     rim.slant > 0.2 ? rim.slant : 1);
    if (rim.slant > 0.5 && rim.depth + foot.depth > 0.7 * pot.height())
        throw Refusals::noPot(); // a plate, from the front
    if (foot.depth == 0)
        foot.slant = rim.slant;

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
    if (cutout.clarity < 0.63)
        tracing.remarks.append(
            Refusals::tr("has a pot that is hard to tell from its background in places. Check the outline"));

    return tracing;
}

} // namespace pottery
