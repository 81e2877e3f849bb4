#include "tracing/Cutout.h"

#include "tracing/Ground.h"
#include "tracing/Profile.h"
#include "tracing/Refusals.h"
#include "tracing/Silhouette.h"

namespace pottery
{
namespace
{

Mask grabbed(const cv::Mat3b& pixels, const Mask& likely, const Mask& sure, const Mask& never)
{
    cv::Mat1b labels(pixels.size(), cv::GC_PR_BGD);
    labels.setTo(cv::GC_PR_FGD, likely);
    labels.setTo(cv::GC_FGD, sure);
    labels.setTo(cv::GC_BGD, never);
    if (const int inside = cv::countNonZero(labels & 1); inside < 50 || inside + 50 > static_cast<int>(labels.total()))
        throw Refusals::noPot();
    cv::Mat groundModel;
    cv::Mat potModel;
    cv::setRNGSeed(1);
    cv::grabCut(pixels, labels, {}, groundModel, potModel, 2, cv::GC_INIT_WITH_MASK);
    return largestPiece(grown(shrunk(Mask((labels & 1) > 0), 1), 1));
}

/// How sharply the colour changes across the columns, and across the rows.
std::array<cv::Mat1f, 2> edgesOf(const cv::Mat3b& lab)
{
    std::array<cv::Mat1f, 2> edges;
    for (const int way : {0, 1}) {
        cv::Mat3f change;
        cv::Sobel(lab, change, CV_32F, 1 - way, way, 3, 0.25);
        cv::transform(change.mul(change), edges.at(way), cv::Matx13f(0.6F, 3, 3));
        cv::sqrt(edges.at(way), edges.at(way));
        edges.at(way) /= edges.at(way) + 6; // a faint true edge must count nearly as much as bold paint
    }
    return edges;
}

/// Adds what stands out from one side, and opens the holes of handles.
Mask withParts(const Mask& body, const Mask& guess, const Mask& likeGround)
{
    const double size = std::sqrt(cv::countNonZero(body));
    const Mask stout(withoutHoles(guess) & ~body);
    Mask shape = body.clone();
    for (const Mask& core : piecesOf(shrunk(stout, 0.022 * size), 4))
        shape |= grown(core, 0.06 * size) & stout;
    const cv::Mat1f depth = distanceTo(~shape);
    const Mask holes(withoutHoles(guess) & ~guess);
    Mask axial(holes.size(), 0);
    for (const Mask& hole : piecesOf(holes, 0.001 * size * size)) {
        if (cv::countNonZero(hole.col(hole.cols / 2)) > 0)
            axial |= hole;
    }
    for (const Mask& hole : piecesOf(holes, 0.001 * size * size)) {
        double least = 0;
        cv::minMaxLoc(depth, &least, nullptr, nullptr, nullptr, hole);
        // Within the symmetrical body, a hole with no twin is pale paint.
        const bool isOffAxis =
            cv::countNonZero(hole & axial) == 0 && cv::mean(~body | (mirrored(holes) & ~axial), hole)[0] > 100;
        const bool isUnderArch = cv::boundingRect(hole).y < cv::boundingRect(shape).y + 0.08 * size &&
                                 cv::boundingRect(hole).height > 0.25 * size;
        if ((isOffAxis || isUnderArch) && least < 0.15 * size && cv::mean(likeGround, hole)[0] > 150)
            shape &= ~hole;
    }
    return largestPiece(shape);
}

/// How far the picture's own edges run along a shape's, at each place of that which is clear of the frame.
std::vector<double> supportOf(const Mask& shape, const cv::Mat3b& lab)
{
    constexpr int arm = 4;
    const Contour edge = edgeOf(shape);
    const cv::Rect within(arm + 1, arm + 1, shape.cols - 2 * arm - 2, shape.rows - 2 * arm - 2);
    std::vector<double> support;
    for (size_t i = 0; i < edge.size(); ++i) {
        const cv::Point2d along = edge[(i + arm) % edge.size()] - edge[(i + edge.size() * arm - arm) % edge.size()];
        if (!within.contains(edge[i]) || cv::norm(along) < 1)
            continue;
        const auto changeAlong = [&](cv::Point2d way, cv::Point at) {
            const cv::Point step(way * (2.5 / cv::norm(way)));
            return cv::norm((cv::Vec3d(lab(at + step)) - cv::Vec3d(lab(at - step))).mul({0.7, 1.7, 1.7}));
        };
        const cv::Point2d normal{along.y, -along.x};
        const double across = changeAlong(normal, edge[i]);
        // Paint that runs up to the edge is no reason to doubt it, if the ground beside it is calm.
        const cv::Point aside(normal * (1.5 / cv::norm(normal)));
        const double unrest = std::min({changeAlong(along, edge[i]), changeAlong(along, edge[i] + aside) + 1,
                                        changeAlong(along, edge[i] - aside) + 1});
        support.push_back(across / (across + 2 * unrest + 4));
    }
    return support;
}

/// The column about which the picture's edges are most alike.
int middleOf(const cv::Mat1f& edges)
{
    int best = edges.cols / 2;
    double most = 0;
    for (int column = edges.cols * 3 / 10; column < edges.cols * 7 / 10; ++column) {
        const int half = std::min(column, edges.cols - 1 - column);
        cv::Mat1f left;
        cv::flip(edges.colRange(column - half, column), left, 1);
        if (const double alike = left.dot(edges.colRange(column + 1, column + 1 + half)) / std::sqrt(half);
            alike > most) {
            most = alike;
            best = column;
        }
    }
    return best;
}

class Cutter
{
public:
    explicit Cutter(const cv::Mat3b& pixels) : m_pixels(pixels), m_all(pixels.size(), 255)
    {
        cv::cvtColor(pixels, m_lab, cv::COLOR_RGB2Lab);
        cv::GaussianBlur(m_lab, m_lab, {}, 0.8);
        m_edges = edgesOf(m_lab);
        m_plain = {Ground(m_lab, false).strange(), Mask(~m_all)};
    }

    /// Begins from the colours that the ground lacks.
    [[nodiscard]] Cutout byColour() const { return cutFrom(m_plain); }

    /// The same, for a pot whose plinth would be taken for more of it.
    [[nodiscard]] Cutout byColourOnPlinth() const { return cutFrom({Ground(m_lab, true).strange(), m_plain.shade}); }

    /// The same, for a pot whose shadow would be taken for more of it.
    [[nodiscard]] Cutout byColourInShadow() const
    {
        const Ground ground(m_lab, false);
        return cutFrom({ground.strangeInShadow(), ground.shade()});
    }

    /// Begins from symmetry alone, for a pot that is the colour of its ground.
    [[nodiscard]] Cutout byEdges() const
    {
        const Upright upright(m_all.size(), {1.0 * middleOf(m_edges[0]), 0}, 0);
        Mask oval(m_all.size(), 0);
        cv::ellipse(oval, {cvRound(upright.placeOf(0).x), oval.rows / 2}, m_all.size() / 2, 0, 0, 360, 255, cv::FILLED);
        const Mask body = upright.undone(bodyOf(upright, oval, m_plain, 0.3F));
        return refined(body, body, m_plain, 1.5F);
    }

private:
    /// What is unlike the ground, and what may be no more than a shadow on it.
    struct Hints {
        Mask strange;
        Mask shade;
    };

    [[nodiscard]] Cutout cutFrom(const Hints& hints) const
    {
        const Mask likely = withoutHoles(largestPiece(grown(shrunk(hints.strange, 1), 2)));
        // The holes of handles may reach far in.
        const Mask sure(shrunk(likely, 0.15 * std::sqrt(cv::countNonZero(likely))) & grown(hints.strange, 2));
        const Mask guess = grabbed(m_pixels, likely, sure, ~m_all);
        const Upright upright = uprightOf(guess);
        return refined(upright.undone(bodyOf(upright, guess, hints, 5)), guess, hints, 5);
    }

    [[nodiscard]] Mask bodyOf(const Upright& upright, const Mask& guess, const Hints& hints, float trust) const
    {
        const Mask stood = upright.maskOf(withoutHoles(guess));
        const cv::Rect box = cv::boundingRect(stood);
        cv::Mat1f belonging(stood.size(), -0.4F);
        belonging.setTo(1, stood);
        // Where a hole faces open ground, as a ewer's handle faces the gap behind its spout, neither is the body.
        const Mask holesFacingGround(stood & ~upright.maskOf(guess) & ~mirrored(stood));
        belonging.setTo(-1, holesFacingGround | mirrored(holesFacingGround));
        Mask shadeBelow(upright.maskOf(hints.shade) & stood);
        shadeBelow.rowRange(0, box.y + box.height / 2) = 0;
        belonging.setTo(-0.1, shadeBelow);
        belonging.setTo(-0.3, ~upright.maskOf(m_all));
        return Silhouette::maskOfRadii(stood.size(), 0,
                                       bestProfile({upright.of(m_edges[0]), upright.of(m_edges[1])}, belonging,
                                                   static_cast<float>(box.width + 1), trust));
    }

    /// Goes round again, with the colours of all that was found.
    [[nodiscard]] Cutout refined(const Mask& body, const Mask& first, const Hints& hints, float trust) const
    {
        const Mask enclosed((withoutHoles(first) & ~first) | (body & ~hints.strange & ~shrunk(body, 1)));
        const double size = std::sqrt(cv::countNonZero(body));
        const Mask guess = grabbed(m_pixels, (body | first) & ~enclosed, shrunk(body, 0.1 * size) & ~grown(enclosed, 2),
                                   Mask(distanceTo(body) > 0.7 * size));
        const Upright upright = uprightOf(guess);
        const Mask shape =
            withParts(bodyOf(upright, guess, hints, trust), upright.maskOf(guess), upright.maskOf(~hints.strange));
        const std::vector<double> support = supportOf(upright.undone(shape), m_lab);
        const bool isAllFrame = support.size() <= edgeOf(shape).size() / 2;
        return {upright, shape, isAllFrame ? 0 : cv::mean(support)[0]};
    }

    cv::Mat3b m_pixels;
    Mask m_all;
    cv::Mat3b m_lab;
    std::array<cv::Mat1f, 2> m_edges;
    /// With no plinth and no shade.
    Hints m_plain;
};

/// Clarity looks only at the outer edge, so it would not miss the holes of handles.
bool onlyFillsHoles(const Cutout& later, const Cutout& first)
{
    const Mask before = first.upright.undone(first.shape);
    const Mask after = later.upright.undone(later.shape);
    const Mask solid = withoutHoles(before);
    const int area = cv::countNonZero(solid);
    return cv::countNonZero(solid & ~before & after) > 0.01 * area &&
           cv::countNonZero(solid ^ withoutHoles(after)) < 0.07 * area;
}

/// So little of the picture may be only the dark foot or the paint of a pot that is the colour of its ground.
bool isScrap(const Cutout& cutout)
{
    return cutout.clarity < 0.8 &&
           cv::countNonZero(cutout.shape) < 0.03 * static_cast<double>(cutout.upright.undone(cutout.shape).total());
}

/// `later` must be clearer by `lead`.
bool isBetter(const Cutout& later, const Cutout& first, double lead)
{
    if (onlyFillsHoles(later, first))
        return false;
    if (onlyFillsHoles(first, later))
        return true;
    const double growth = 1.0 * cv::countNonZero(later.shape) / cv::countNonZero(first.shape);
    if (isScrap(first) && growth > 3 && later.clarity > 0.58)
        return true;
    return growth > 0.3 && later.clarity > first.clarity + (later.isCutOffBelow() ? std::max(lead, 0.025) : lead);
}

} // namespace

bool Cutout::isCutOffBelow() const
{
    const Mask seen = upright.undone(shape);
    return cv::countNonZero(seen.row(seen.rows - 3)) > 0.55 * cv::boundingRect(seen).width;
}

Cutout cutOut(const cv::Mat3b& pixels)
{
    if (std::min(pixels.cols, pixels.rows) < 40)
        throw Refusals::noPot();
    const Cutter cutter(withoutMargins(pixels));
    std::optional<Cutout> best;
    const auto consider = [&](const auto& attempt, double lead) {
        try {
            if (const Cutout cutout = attempt(); !best || isBetter(cutout, *best, lead))
                best = cutout;
        } catch (const FileError&) { // another way may find it
        }
    };
    consider([&] { return cutter.byColour(); }, 0);
    if (best && best->isCutOffBelow())
        consider([&] { return cutter.byColourOnPlinth(); }, -0.1);
    if (!best || best->clarity < 0.7 || isScrap(*best))
        consider([&] { return cutter.byEdges(); }, 0.02);
    consider([&] { return cutter.byColourInShadow(); }, 0.01);
    if (!best)
        throw Refusals::noPot();
    return *best;
}

} // namespace pottery
