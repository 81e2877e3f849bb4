#include "clay/ClaySettings.h"

#include "clay/Vec.h"

namespace pottery
{

ClaySettings sensible(ClaySettings settings)
{
    confine(settings.segments, 8, 2048);
    confine(settings.layerCount, 10, 1000);
    confine(settings.influenceLayers, 1, settings.layerCount);
    confine(settings.touchPower, 0.1, 4);

    confine(settings.minWall, 1, 8);
    confine(settings.maxWall, settings.minWall, 30);
    confine(settings.thickness, settings.minWall, settings.maxWall);
    confine(settings.minRadius, 2 * settings.minWall, 200);
    confine(settings.maxRadius, settings.minRadius, 400);
    confine(settings.radius, settings.minRadius, settings.maxRadius);
    confine(settings.minHeight, 5, 400);
    confine(settings.maxHeight, settings.lowestPot(), 800);
    confine(settings.layerHeight, settings.lowestPot() / settings.layerCount, settings.maxHeight / settings.layerCount);
    const double room = std::min(settings.radius / 2, settings.layerCount * settings.layerHeight / 5);
    confine(settings.thickness, settings.minWall, std::max(settings.minWall, room));
    return settings;
}

} // namespace pottery
