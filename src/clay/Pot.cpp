#include "clay/Pot.h"

namespace pottery
{

Form startingCylinder(const ClaySettings& settings, LumpSize size)
{
    constexpr std::array scales{0.72, 1.0, 1.4}; // each lump is about twice the one before
    const double scale = scales.at(static_cast<size_t>(size));
    const double radius = std::clamp(settings.radius * scale, settings.minRadius, settings.maxRadius);
    const double height =
        std::clamp(settings.layerCount * settings.layerHeight * scale, settings.lowestPot(), settings.maxHeight);
    return formOf(cylinder(radius, height, settings.layerCount), settings.thickness);
}

Measures measure(const Form& form, const Section& section)
{
    const double clay = section.clayVolume();
    return {.height = form.height(),
            .maxDiameter = 2 * std::max(widestRadius(form.outline), widestRadius(section.points)),
            .wall = std::ranges::min(form.walls()),
            .capacity = section.capacity(),
            .clay = clay,
            .spareClay = std::max(0.0, form.lump - clay)};
}

double shrinkageOf(ClayBody body)
{
    constexpr std::array shares{0.15, 0.125, 0.08};
    return shares.at(static_cast<size_t>(body));
}

double firedWeight(double clay)
{
    constexpr double wetDensity = 1.95;
    constexpr double notWater = 0.75;
    return clay * wetDensity * notWater;
}

} // namespace pottery
