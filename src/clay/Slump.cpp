#include "clay/Slump.h"

#include "clay/Rim.h"

namespace pottery
{

Strain strainOf(const Form& form, double turnsAMinute)
{
    // Stresses are in millimetres of clay overhead. Throwing clay yields at about 16 kPa, which is 850 mm.
    constexpr double yield = 850;
    constexpr double gravity = 9810;
    constexpr double flattest = 0.3;
    constexpr size_t window = 4;
    const Outline& outline = form.outline;
    const double spin = std::pow(turnsAMinute * pi / 30, 2) / gravity;
    const double aboveFloor = form.footDepth + 2 * form.wallAt(0);
    double weight = form.turnedRim.empty()
                        ? 0
                        : outline.back().radius * form.wallAt(outline.size() - 1) * length(form.turnedRim.back());
    Strain worst;
    for (size_t i = outline.size() - 1; i > 0 && outline[i].height > aboveFloor; --i) {
        const double radius = outline[i].radius;
        const double wall = form.wallAt(i);
        weight += radius * wall * length(outline[i] - outline[i - 1]);
        const Point lean = unit(outline[std::min(i + window, outline.size() - 1)] - outline[i - std::min(i, window)]);
        const double upright = std::max(flattest, lean.height);
        const double carried = weight / (radius * wall * std::sqrt(upright));
        const double overhung = radius * (lean.radius > 0 ? 0.75 : -0.3) * lean.radius / upright; // an arch is stronger
        const double flung = spin * radius * radius;
        const double strength = yield * wall / (wall + 5); // a thin wall soaks through, and buckles
        if (const double share = (carried + overhung + flung) / strength; share > worst.share)
            worst = {share, outline[i].height};
    }
    return worst;
}

Form collapsed(const Form& form, double turnsAMinute, const ClaySettings& settings)
{
    constexpr double folds = 2.25;
    constexpr int mostTries = 8;
    const double height = form.height();
    const double knee = std::clamp(strainOf(form, turnsAMinute).height, 0.15 * height, 0.45 * height);
    const double above = height - knee;
    const double fallenHeight = std::max(0.8 * knee + 0.3 * above, std::min(height, 1.5 * settings.lowestPot()));
    WetClay clay(form, settings);
    for (int attempt = 0; attempt < mostTries; ++attempt) {
        const double vigour = std::pow(0.6, attempt); // less, until the clay is enough
        Form fallen = form;
        for (Point& point : fallen.outline) {
            const double up = std::max(0.0, point.height - knee) / above;
            const double bulge = 0.13 * std::sin(0.85 * pi * point.height / height);
            const double fold = 0.035 * std::sin(2 * pi * folds * up) * smoothstep(0, 0.15, up) * (1 - 0.4 * up);
            point.radius =
                std::clamp(point.radius + vigour * above * (bulge + fold), std::min(point.radius, settings.minRadius),
                           std::max(point.radius, settings.maxRadius));
            point.height =
                (0.8 * std::min(point.height, knee) + 0.3 * above * up) * fallenHeight / (0.8 * knee + 0.3 * above);
        }
        fallen.turnedRim = rimTurnedTo(Point{22, -16} * std::max(0.2, vigour));
        if (clay.become(std::move(fallen)))
            break;
    }
    return clay.form();
}

Section falling(const Form& standing, const Form& fallen, double share)
{
    Form now = fallen;
    for (size_t i = 0; i < now.outline.size(); ++i)
        now.outline[i] = mix(standing.outline[i], fallen.outline[i], share);
    for (Point& offset : now.turnedRim)
        offset = offset * std::max(share, 0.01);
    fitTurnedRim(now);
    now.wall = std::min(mix(standing.wall, fallen.wall, share), thickestWall(now.outline));
    return now.section();
}

} // namespace pottery
