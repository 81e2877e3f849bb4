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

Staging stagingFor(double albedo, std::uint32_t seed, bool showsInside)
{
    Dice dice(seed + 77);
    const auto between = [&](double low, double high) { return mix(low, high, dice()); };
    const double luck = albedo < 0.07 ? between(0, 0.55) : albedo > 0.4 ? between(0.2, 1) : between(0, 0.9);
    const double side = dice() < 0.6 ? -1 : 1;

    Staging staging = kioskStaging();
    staging.cards[0].power = between(0.2, 0.6);
    staging.cards[1].power = between(0.2, 0.7);
    staging.cards[2].power = 0.12;
    staging.fill = 0.1;
    staging.glare = between(0.55, 0.9);
    Staging::Paper& paper = staging.paper;
    double warmth = between(-0.025, 0.025);
    if (luck < 0.17) { // a white tent
        staging.lamps = {{{directionOf({side * between(40, 70), between(48, 60)}), {0.55, 0.5}, 0.9},
                          {directionOf({-side * between(35, 60), between(15, 25)}), {0.35, 0.5}, 0.25}}};
        staging.room = 0.24;
        paper = {.near = between(1.0, 1.3), .far = between(0.7, 1), .falloff = 0.02, .wear = 0.1};
    } else if (luck < 0.32) { // cream paper, by a window
        staging.lamps = {{{directionOf({side * between(40, 60), between(28, 40)}), {0.3, 0.4}, 0.9},
                          {directionOf({-side * between(10, 40), between(55, 70)}), {0.4, 0.4}, 0.3}}};
        staging.room = 0.2;
        paper = {.near = between(0.5, 0.7), .far = between(0.3, 0.5), .falloff = between(0.03, 0.1), .wear = 0.2};
        warmth += 0.07;
    } else if (luck < 0.55) { // paper that falls away into shadow, under one broad lamp
        staging.lamps = {{{directionOf({side * between(5, 40), between(62, 72)}), {0.5, 0.36}, 1.0},
                          {directionOf({-side * between(25, 50), between(10, 22)}), {0.26, 0.36}, 0.3}}};
        staging.room = 0.12;
        paper = {.near = between(0.5, 0.8),
                 .far = between(0.01, 0.1) + 0.22 * smoothstep(0.35, 0.05, albedo),
                 .falloff = between(0.01, 0.06),
                 .wear = 0.15};
    } else if (luck < 0.75) { // plain grey, under a canopy
        staging.lamps = {{{directionOf({side * between(0, 40), between(66, 76)}), {0.6, 0.5}, 0.9},
                          {directionOf({-side * between(10, 35), between(10, 20)}), {0.5, 0.4}, 0.45}}};
        staging.room = 0.16;
        const double grey = between(0.17, 0.3);
        paper = {.near = grey, .far = grey * between(0.75, 1), .falloff = 0.02, .wear = 0.1};
    } else if (luck < 0.9) { // used paper, lit from both sides
        staging.lamps = {{{directionOf({side * between(25, 42), between(30, 44)}), {0.2, 0.24}, 0.6},
                          {directionOf({-side * between(28, 50), between(26, 40)}), {0.18, 0.22}, 0.45}}};
        staging.room = 0.2;
        paper = {.near = between(0.13, 0.22), .far = between(0.14, 0.3), .falloff = between(0.1, 0.25), .wear = 0.9};
    } else { // dark cloth
        staging.lamps = {{{directionOf({side * between(30, 55), between(40, 55)}), {0.4, 0.4}, 0.9},
                          {directionOf({-side * between(35, 55), between(5, 15)}), {0.3, 0.45}, 0.35}}};
        staging.room = 0.1;
        paper = {.near = between(0.05, 0.09), .far = 0.012, .falloff = between(0.1, 0.3), .wear = 0.7};
    }
    const double cool = between(0, 0.05);
    staging.shade = {1 - cool, 1, 1 + 1.2 * cool};
    paper.tint = {1 + warmth, between(0.99, 1), 1 - 1.3 * warmth};
    paper.pool = -side * between(0.2, 0.7);
    paper.seed = seed;
    // The light is metered before the pot, so that white comes out white under any lamps.
    const Vec3 facing = unit(Vec3{0, showsInside ? 1.3 : 0.3, 1});
    double metered = 0.5 * staging.room + 0.15 * paper.near;
    for (const Softbox& lamp : staging.lamps)
        metered += lamp.power * dot(lamp.toward, facing);
    staging.exposure = between(1.0, 1.15) / metered;
    staging.steepness = std::max(between(0.28, 0.62), showsInside ? 1.0 : 0.0);
    staging.fieldOfView = between(15, 26);
    staging.roll = between(-0.4, 0.4);
    return staging;
}

} // namespace pottery
