#include "glaze/Staging.h"

#include "clay/Noise.h"
#include "glaze/StudioLights.h"

namespace pottery
{
namespace
{

/// The choices that make one photograph unlike another.
class Photographer
{
public:
    Photographer(std::uint32_t seed, bool showsInside)
        : m_dice(seed + 77), m_side(m_dice() < 0.6 ? -1 : 1), m_hasUmbrellas(m_dice() < 0.7), m_showsInside(showsInside)
    {
    }

    double between(double low, double high) { return mix(low, high, m_dice()); }
    [[nodiscard]] double side() const { return m_side; }

    /// The lamps and the paper, for a pot of this tone. Lamps are small, because a sharp glint and a shadow with a
    /// direction are what pass best for a photograph.
    void setUp(Staging& staging, double albedo)
    {
        const double luck = albedo < 0.07 ? between(0, 0.7) : albedo > 0.4 ? between(0.12, 1) : between(0, 0.92);
        if (luck < 0.12) { // cream card, under one small lamp
            staging.lamps = {key({28, 46}, {20, 32}, 0.1), fill({10, 40}, {8, 20}, 0.22, 0.22)};
            staging.room = 0.12;
            staging.paper = {.tint = warmed(0.04, 0.09),
                             .near = between(0.55, 0.8),
                             .far = between(0.35, 0.55),
                             .falloff = between(0.08, 0.2),
                             .wear = 0.4,
                             .nap = 0.3};
        } else if (luck < 0.58) { // paper that falls away into shadow
            staging.lamps = {key({24, 46}, {50, 62}, 0.18), fill({25, 50}, {8, 18}, 0.11, 0.26)};
            staging.room = 0.08;
            staging.paper = {.tint = warmed(-0.06, 0.04),
                             .near = between(0.5, 0.72),
                             .far = between(0.004, 0.03) + 0.25 * smoothstep(0.25, 0.05, albedo),
                             .falloff = between(0.02, 0.08),
                             .wear = between(0.1, 0.5),
                             .nap = between(0.1, 0.5)};
        } else if (luck < 0.7) { // plain grey, darker for a pale pot, whose shaded side would melt into it
            const double tone = mix(1.0, 0.5, smoothstep(0.25, 0.5, albedo));
            staging.lamps = {key({24, 44}, {44, 60}, 0.15), fill({10, 35}, {8, 18}, 0.19, 0.4)};
            staging.room = 0.1;
            staging.paper = {.tint = warmed(-0.01, 0.02),
                             .near = tone * between(0.3, 0.42),
                             .far = tone * between(0.24, 0.4),
                             .falloff = 0.05,
                             .wear = 0.5,
                             .nap = 0.3};
        } else if (luck < 0.92) { // felt, lit from both sides
            staging.lamps = {key({20, 34}, {16, 27}, 0.09), fill({22, 36}, {15, 25}, 0.09, 0.75)};
            staging.room = 0.22;
            staging.paper = {.tint = warmed(-0.08, 0.02),
                             .near = between(0.17, 0.25),
                             .far = between(0.22, 0.36),
                             .falloff = between(0.1, 0.25),
                             .wear = 0.9,
                             .nap = 1};
        } else { // blue cloth
            staging.lamps = {key({25, 45}, {30, 44}, 0.12), fill({25, 50}, {8, 20}, 0.15, 0.4)};
            staging.room = 0.1;
            staging.paper = {.tint = {0.66, 0.92, 1.3},
                             .near = between(0.14, 0.25),
                             .far = between(0.02, 0.06),
                             .falloff = between(0.1, 0.3),
                             .wear = 0.6,
                             .nap = 0.7};
        }
    }

private:
    /// To one side of the camera and above the floor, by degrees within these ranges.
    Softbox lamp(double side, Vec2 aside, Vec2 above, double half, double power)
    {
        const double turn = side * between(aside.x, aside.y) / 360;
        const double rise = between(above.x, above.y) * pi / 180;
        return {turned(Vec3{0, std::sin(rise), std::cos(rise)}, turn),
                {half, half * between(0.7, 1.6)},
                power,
                m_hasUmbrellas};
    }
    /// If it were low, it would leave the well of a dish in the dark. The other stays low, for the outside of a bowl.
    Softbox key(Vec2 aside, Vec2 above, double half)
    {
        return lamp(m_side, aside, m_showsInside ? Vec2{60, 68} : above, half, 0.9);
    }
    Softbox fill(Vec2 aside, Vec2 above, double half, double power) { return lamp(-m_side, aside, above, half, power); }

    Vec3 warmed(double least, double most)
    {
        const double warmth = between(least, most);
        return {1 + warmth, between(0.985, 1.005), 1 - 1.3 * warmth};
    }

    Dice m_dice;
    double m_side;
    bool m_hasUmbrellas;
    bool m_showsInside;
};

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
    Photographer photographer(seed, showsInside);
    const auto between = [&](double low, double high) { return photographer.between(low, high); };
    Staging staging = kioskStaging();
    photographer.setUp(staging, albedo);
    staging.cards[0].power = between(0.3, 1.0);
    staging.cards[1].power = between(0.3, 1.1);
    staging.cards[2].power = 0.18;
    staging.fill = 0.1;
    staging.glare = between(0.7, 1.0) * (showsInside ? 0.55 : 1); // a hollow spreads it over the design
    const double cool = between(0, 0.06);
    staging.shade = {1 - cool, 1, 1 + 1.2 * cool};
    Staging::Paper& paper = staging.paper;
    paper.pool = -photographer.side() * between(0.1, 0.6);
    paper.drift = {between(-0.02, 0.02), between(-0.025, 0.025)};
    paper.seed = seed;
    // The light is metered before the pot, so that white comes out white under any lamps.
    const Vec3 facing = unit(Vec3{0, showsInside ? 0.74 : 0.3, 1});
    double metered = 0.5 * staging.room + 0.15 * paper.near;
    for (const Softbox& lamp : staging.lamps)
        metered += lamp.power * dot(lamp.toward, facing);
    staging.exposure = between(1.01, 1.05) / metered;
    staging.steepness = std::max(between(0.42, 0.62), showsInside ? 1.0 : 0.0);
    staging.fieldOfView = between(14, 24);
    staging.roll = between(-0.4, 0.4);
    staging.closeness = between(0.97, 1.1);
    return staging;
}

} // namespace pottery
