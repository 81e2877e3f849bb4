#include "glaze/Staging.h"

#include "clay/Noise.h"
#include "glaze/StudioLights.h"

namespace pottery
{
namespace
{

/// To the right of the camera, and above the floor. Given in braces, the two are drawn in one order by any compiler.
Vec3 directionOf(Vec2 degrees)
{
    return turned(Vec3{0, std::sin(degrees.y * pi / 180), std::cos(degrees.y * pi / 180)}, degrees.x / 360);
}

} // namespace

Staging kioskStaging()
{
    return {.lamps = {{{keyLight, {0.30, 0.21}, 0.98}, {smallLight, {0.035, 0.05}, 0.05}}},
            .cards = {{{fillLight, {0.2, 0.5}, 1.5},
                       {{-0.94, 0.2, -0.276}, {0.22, 0.6}, 1.5},
                       {{0.1, 0.3, 0.949}, {0.9, 0.22}, 0.3}}},
            .room = 0.085,
            .fill = 0.48,
            .paper = {.near = 0.24, .far = 0.06}};
}

Staging stagingFor(double albedo, std::uint32_t seed)
{
    Dice dice(seed + 77);
    const auto between = [&](double low, double high) { return mix(low, high, dice()); };
    const double luck = albedo < 0.07 ? between(0, 0.55) : albedo > 0.4 ? between(0.3, 1) : dice();
    const double side = dice() < 0.6 ? -1 : 1;

    Staging staging = kioskStaging();
    staging.cards[0].power = between(0.1, 0.5);
    staging.cards[1].power = between(0.1, 0.7);
    staging.cards[2].power = 0.12;
    staging.fill = 0.1;
    Staging::Paper& paper = staging.paper;
    if (luck < 0.3) { // white paper, by a window
        staging.lamps = {{{directionOf({side * between(48, 68), between(24, 36)}), {0.17, 0.26}, 0.95},
                          {directionOf({-side * between(5, 30), between(50, 65)}), {0.05, 0.2}, 0.1}}};
        staging.room = 0.16;
        paper = {.near = between(0.85, 1.05), .far = between(0.45, 0.7), .falloff = between(0.08, 0.2), .wear = 0.3};
    } else if (luck < 0.55) { // paper that falls away into shadow, under one broad lamp
        staging.lamps = {{{directionOf({side * between(10, 40), between(52, 64)}), {0.28, 0.2}, 1.0},
                          {directionOf({-side * between(20, 45), between(12, 28)}), {0.07, 0.09}, 0.13}}};
        staging.room = 0.09;
        paper = {.near = between(0.5, 0.68), .far = between(0.02, 0.12), .falloff = between(0.1, 0.2), .wear = 0.55};
    } else { // grey paper, lit from both sides
        staging.lamps = {{{directionOf({side * between(22, 40), between(30, 44)}), {0.14, 0.17}, 0.7},
                          {directionOf({-side * between(24, 50), between(22, 36)}), {0.1, 0.13}, 0.36}}};
        staging.room = 0.17;
        paper = {.near = between(0.13, 0.22), .far = between(0.14, 0.3), .falloff = between(0.25, 0.5), .wear = 0.9};
    }
    const double cool = between(0.02, luck < 0.3 ? 0.16 : 0.07);
    staging.shade = {1 - cool, 1, 1 + 1.2 * cool};
    const double warmth = between(-0.06, 0.045);
    paper.tint = {1 + warmth, between(0.975, 1), 1 - 1.3 * warmth};
    paper.pool = -side * between(0.2, 0.7);
    paper.warmSide = side * between(0.005, 0.035);
    paper.seed = seed;
    staging.steepness = between(0.5, 0.65);
    staging.fieldOfView = between(22, 28);
    staging.roll = between(-0.6, 0.6);
    return staging;
}

} // namespace pottery
