#include "glaze/Paper.h"

#include "glaze/Sweep.h"

namespace pottery
{
namespace
{

/// The marks cover as much of the sweep as the camera ever sees.
constexpr Vec2 marksCorner{-2.4, -5.5};
constexpr Vec2 marksSize{4.8, 8.5};
constexpr Vec2 marksCell{0.008, 0.016};
constexpr int marksAcross = 600;
constexpr int marksDown = 532;

/// About how wide the lens spreads a point of the paper. Only the pot is in focus.
double defocusAt(Vec2 flat)
{
    return 0.005 + 0.006 * std::abs(flat.y - 0.4);
}

Vec2 headingOf(double angle)
{
    return {std::cos(angle), std::sin(angle)};
}

} // namespace

Paper::Paper(const Staging::Paper& paper) : m_paper(paper)
{
    if (m_paper.wear == 0)
        return;
    m_marks.resize(static_cast<size_t>(marksAcross) * marksDown);
    Dice dice(m_paper.seed + 1);
    crease(dice);
    scuff(dice);
}

/// Paper buckles where it is pulled, so its creases come in families that run one way.
void Paper::crease(Dice& dice)
{
    const auto spread = [&] { return dice() + dice() - 1; };
    for (int family = 0; family < 46; ++family) {
        const Vec2 middle = marksCorner + Vec2{dice() * marksSize.x, dice() * marksSize.y};
        const double angle = 1.1 * spread();
        const double size = mix(0.12, 1.0, dice() * dice());
        for (int left = 1 + static_cast<int>(6 * dice()); left > 0; --left) {
            const double half = size * mix(0.35, 1.3, dice());
            const double sign = dice() < 0.7 ? 1 : -1;
            draw({.middle = middle + Vec2{spread(), spread()} * (0.25 + 0.6 * size),
                  .way = headingOf(angle + 0.35 * spread()),
                  .half = half,
                  .width = half * mix(0.04, 0.3, dice()),
                  .bend = 0.45 * spread() / half,
                  .strength = mix(0.01, 0.13, dice() * dice()) * sign,
                  .isCrease = true});
        }
    }
}

/// Other pots have stood here, and been pushed about.
void Paper::scuff(Dice& dice)
{
    const auto spread = [&] { return dice() + dice() - 1; };
    for (int i = 0; i < 260; ++i) {
        const double half = mix(0.004, 0.22, std::pow(dice(), 5));
        const double sign = dice() < 0.5 ? 1 : -1;
        draw({.middle = Vec2{1.9 * spread(), 0.3 + 2 * spread()},
              .way = headingOf(pi * dice()),
              .half = half,
              .width = mix(0.002, 0.03, std::pow(dice(), 4)),
              .bend = 2 * spread(),
              .strength = mix(0.04, 0.5, std::pow(dice(), 3)) * sign / (1 + 14 * half)});
    }
}

void Paper::draw(const Mark& mark)
{
    const double blur = defocusAt(mark.middle);
    const double width = mark.width + blur;
    const double half = mark.half + blur;
    const double reach = half + 4 * width;
    const auto cells = [&](double middle, double cell, int count) {
        return std::pair(std::max(0, cellOf((middle - reach) / cell)),
                         std::min(count, cellOf((middle + reach) / cell)));
    };
    const auto [left, right] = cells(mark.middle.x - marksCorner.x, marksCell.x, marksAcross);
    const auto [top, bottom] = cells(mark.middle.y - marksCorner.y, marksCell.y, marksDown);
    for (int y = top; y < bottom; ++y) {
        for (int x = left; x < right; ++x) {
            const Vec2 offset = marksCorner + Vec2{x * marksCell.x, y * marksCell.y} - mark.middle;
            const double along = dot(offset, mark.way);
            const double across = dot(offset, Vec2{-mark.way.y, mark.way.x}) - mark.bend * along * along;
            const double fade = smoothstep(half, 0.15 * half, std::abs(along));
            const double tail = std::max(0.0, 1 - std::abs(across) / (3 * width));
            const double side = mark.isCrease ? across / std::sqrt(across * across + 2 * blur * blur) : tail * tail;
            m_marks[y * marksAcross + x] += static_cast<float>(mark.strength * fade * tail * tail * side);
        }
    }
}

double Paper::marksAt(Vec2 flat) const
{
    const double x = std::clamp((flat.x - marksCorner.x) / marksCell.x, 0.0, marksAcross - 1.001);
    const double y = std::clamp((flat.y - marksCorner.y) / marksCell.y, 0.0, marksDown - 1.001);
    const auto along = [&](int line) {
        const float* cells = &m_marks[line * marksAcross + cellOf(x)];
        return mix<double>(cells[0], cells[1], x - cellOf(x));
    };
    return mix(along(cellOf(y)), along(cellOf(y) + 1), y - cellOf(y));
}

double Paper::lightAt(Vec2 flat) const
{
    const double risen = smoothstep(-0.8, 4.8, 0.3 * m_paper.pool * flat.x - flat.y);
    const double aside = flat.x + m_paper.pool;
    return m_paper.near * std::pow(m_paper.far / m_paper.near, risen) / (1 + m_paper.falloff * aside * aside);
}

Vec3 Paper::seenAt(Vec2 flat) const
{
    if (m_marks.empty())
        return m_paper.tint * lightAt(flat);
    const std::uint32_t seed = m_paper.seed;
    const Vec3 at{0.8 * flat.x + 0.45 * flat.y, 0.6 * flat.y - 0.6 * flat.x, 0.3 * flat.x}; // no lattice
    const double drift = noise(at * 2.3, seed + 2);
    const double cockles = 0.09 * noise(at * 0.9, seed + 3) + 0.035 * drift + 0.02 * noise(at * 7, seed + 4);
    // Fibres stand up from it, so its grain is less foreshortened than it is. The lens loses the finest first.
    const Vec3 place = placeOnSweep(flat);
    const Vec2 seen{place.x, place.y - 0.45 * place.z};
    const Vec3 fibre{0.8 * seen.x + 0.6 * seen.y, 0.8 * seen.y - 0.6 * seen.x, 0.4 * seen.x + 0.3 * seen.y};
    const double sharpness = 0.005 / defocusAt(flat);
    const double grain = 0.15 * sharpness * noise(fibre * 150, seed + 6) +
                         0.085 * std::sqrt(sharpness) * noise(fibre * 71, seed + 7) +
                         0.036 * noise(fibre * 33, seed + 8) + 0.018 * noise(fibre * 14, seed + 9);
    const double worn = m_paper.wear * (marksAt(flat + Vec2{0.02, 0.05} * drift) + cockles) + m_paper.nap * grain;
    // No two lamps are of quite one colour, and nor is the paper where it has faded.
    const double warmth = dot(m_paper.drift, seen) + 0.012 * noise(at * 0.7, seed + 5);
    return Vec3{m_paper.tint.x * (1 + warmth), m_paper.tint.y, m_paper.tint.z * (1 - warmth)} *
           (lightAt(flat) * (1 + worn));
}

} // namespace pottery
