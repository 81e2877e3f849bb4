#include "mesh/Warp.h"

#include "mesh/Lathe.h"

#include <numeric>

namespace pottery
{

namespace
{

/// Within this share of the wall's radius, space is stretched. Outside it, where the clay is, it is only moved.
constexpr double stretchedCore = 0.75;
/// The rim rises and falls with the wall above this share of the height.
constexpr double waveFoot = 0.4;

/// 1 at 0, and level at 0 from 1 on.
double bell(double x)
{
    const double left = std::max(0.0, 1 - x * x);
    return left * left * left;
}

/// 1 at the middle of a lobe, and near 0 in the crease between two.
double lobeAt(double angle, int count)
{
    constexpr double softness = 0.012;
    return std::sqrt((std::pow(std::cos(angle * count / 2), 2) + softness) / (1 + softness));
}

/// How a kind that is the same at every height swells the wall, and lifts the rim, at an angle from its middle.
Point patternOf(const Alteration& alteration, double angle, double rimRadius)
{
    const double depth = alteration.depth;
    switch (alteration.kind) {
    case Alteration::Kind::Wave:
        return {0.25 * depth * -std::cos(angle * alteration.count), depth * std::cos(angle * alteration.count)};
    case Alteration::Kind::Flatten: {
        constexpr double sharpness = 9;
        double sum = 1;
        for (int face = 0; face < alteration.count; ++face)
            sum += std::pow(std::max(0.0, std::cos(angle + 2 * pi * face / alteration.count)) / (1 - depth), sharpness);
        return {std::pow(sum, -1 / sharpness) - 1, 0};
    }
    case Alteration::Kind::Lobes:
        return {depth * (lobeAt(angle, alteration.count) - 1), 0.5 * depth * (lobeAt(angle, alteration.count) - 0.64)};
    case Alteration::Kind::Flutes:
        return {-depth * lobeAt(angle, alteration.count), 0};
    case Alteration::Kind::Lip: {
        const double aside = std::abs(angle) / std::clamp(24 / rimRadius, 0.3, 0.75);
        return {depth * (bell(aside) - 0.3 * bell((aside - 0.9) / 0.8)), -0.2 * depth * bell(aside)};
    }
    case Alteration::Kind::Dent:
        break;
    }
    return {};
}

} // namespace

Warp::Warp(const Surface& surface, std::span<const Alteration> alterations)
{
    if (alterations.empty())
        return;
    const Point rim = std::ranges::max(surface.section().points, {}, &Point::height);
    m_height = rim.height;
    m_rimRadius = rim.radius;
    for (int row = 0; row < rows; ++row) {
        double sum = 0;
        for (int near = -4; near <= 4; ++near)
            sum += radiusAt(surface.section().of(Part::OuterWall), heightOf(row + near));
        m_radii.push_back(sum / 9);
    }
    m_swell.resize(rows * columns);
    m_rise.resize(columns);
    for (const Alteration& alteration : alterations) {
        if (alteration.kind == Alteration::Kind::Dent)
            press(surface, alteration);
        else
            ripple(surface, alteration);
    }
    settle();
}

void Warp::press(const Surface& surface, const Alteration& dent)
{
    const Point from = surface.atArc(surface.arcOf(dent.from.along)).point;
    const Point to = surface.atArc(surface.arcOf(dent.to.along)).point;
    const double around = pi * (from.radius + to.radius);
    const double reach = std::min(std::clamp(0.55 * from.radius, 12.0, 38.0), 0.7 * around / dent.count);
    const Vec2 line{std::remainder(dent.to.turn - dent.from.turn, 1.0) * around, to.height - from.height};
    const double perSquare = 1 / (dot(line, line) + 1e-9);
    const double halfWidth = (std::abs(line.x) / 2 + reach) / around;
    std::vector<double> pressed(columns);
    for (int row = 0; row < rows; ++row) {
        if (std::abs(heightOf(row) - (from.height + to.height) / 2) > std::abs(line.y) / 2 + reach)
            continue;
        std::ranges::fill(pressed, 0);
        for (int copy = 0; copy < dent.count; ++copy) {
            const double start = wrapped(dent.from.turn) + 2 + static_cast<double>(copy) / dent.count;
            const double middle = start + line.x / around / 2;
            for (int column = static_cast<int>((middle - halfWidth) * columns); column < (middle + halfWidth) * columns;
                 ++column) {
                const Vec2 offset{(static_cast<double>(column) / columns - start) * around,
                                  heightOf(row) - from.height};
                const Vec2 away = offset - line * std::clamp(dot(offset, line) * perSquare, 0.0, 1.0);
                pressed[column % columns] = std::max(pressed[column % columns], bell(length(away) / reach));
            }
        }
        for (int column = 0; column < columns; ++column)
            m_swell[row * columns + column] -= static_cast<float>(dent.depth * pressed[column]);
    }
}

void Warp::ripple(const Surface& surface, const Alteration& alteration)
{
    const auto heightAt = [&](Anchor anchor) { return surface.atArc(surface.arcOf(anchor.along)).point.height; };
    const double low = std::min(heightAt(alteration.from), heightAt(alteration.to));
    const double high = std::max(heightAt(alteration.from), heightAt(alteration.to));
    const double widest = std::ranges::max(m_radii);
    const auto strengthAt = [&](int row) {
        const double height = heightOf(row);
        if (alteration.kind == Alteration::Kind::Flatten) // a neck stays round, and so does the foot, nearly
            return smoothstep(0.35, 0.8, m_radii[row] / widest) * mix(0.2, 1.0, smoothstep(0, 0.25 * m_height, height));
        if (alteration.kind == Alteration::Kind::Wave || alteration.kind == Alteration::Kind::Lip) {
            const double reach = std::min(0.6 * m_height, 14 + 0.6 * m_rimRadius);
            return std::pow(std::max(0.0, 1 - (m_height - height) / reach), 2);
        }
        const double fade = 0.16 * m_height;
        const bool reachesRim = std::max(alteration.from.along, alteration.to.along) > 1.92;
        return smoothstep(low - fade / 2, low + fade, height) *
               (reachesRim ? 1 : smoothstep(high + fade / 2, high - fade, height));
    };
    const double atRim = strengthAt(rows - 1) * std::min(m_rimRadius, m_height);
    std::vector<float> swell;
    for (int column = 0; column < columns; ++column) {
        const double turn =
            std::remainder(static_cast<double>(column) / columns - alteration.from.turn, 1.0 / alteration.count);
        const Point pattern = patternOf(alteration, 2 * pi * turn, m_rimRadius);
        swell.push_back(static_cast<float>(pattern.radius));
        m_rise[column] += static_cast<float>(pattern.height * atRim);
    }
    for (int row = 0; row < rows; ++row) {
        const auto strength = static_cast<float>(strengthAt(row));
        for (int column = 0; column < columns; ++column)
            m_swell[row * columns + column] += strength * swell[column];
    }
}

/// However many alterations are heaped up, they level off before space would fold.
void Warp::settle()
{
    const auto levelled = [](float value, float most) { return value / std::sqrt(1 + value * value / (most * most)); };
    for (int row = 0; row < rows; ++row) {
        const std::span<float> ring = std::span(m_swell).subspan(row * columns, columns);
        const float mean = std::reduce(ring.begin(), ring.end()) / columns;
        for (float& swell : ring)
            swell = levelled(swell - mean, 0.6F);
    }
    for (float& rise : m_rise)
        rise = levelled(rise, static_cast<float>(0.4 * (1 - waveFoot) * m_height));
}

Point Warp::operator()(Point point, double turn) const
{
    if (isNone())
        return point;
    const double up = std::clamp(point.height / m_height, 0.0, 1 - 1e-9) * (rows - 1);
    const double around = wrapped(turn) * columns;
    const int row = static_cast<int>(up);
    const int column = static_cast<int>(around);
    const auto between = [&](const float* ring) {
        return mix<double>(ring[column % columns], ring[(column + 1) % columns], around - column);
    };
    const double swell = mix(between(&m_swell[row * columns]), between(&m_swell[(row + 1) * columns]), up - row);
    const double reach = std::min(point.radius / stretchedCore, mix(m_radii[row], m_radii[row + 1], up - row));
    const double ofRim = std::min(1.0, point.radius / stretchedCore / m_rimRadius);
    return {point.radius + swell * reach, point.height + between(m_rise.data()) *
                                                             smoothstep(waveFoot * m_height, m_height, point.height) *
                                                             ofRim * ofRim};
}

Vec3 Warp::operator()(Vec3 place) const
{
    const double turn = turnOf(place);
    return isNone() ? place : placeOf((*this)(pointOf(place), turn), turn);
}

Point Warp::undone(Point point, double turn) const
{
    Point guess = point;
    for (int step = 0; step < 5 && !isNone(); ++step)
        guess = guess + (point - (*this)(guess, turn));
    return guess;
}

Vec3 Warp::normalAt(Point point, Point normal, double turn) const
{
    if (isNone() || point.radius < 1)
        return placeOf(normal, turn);
    // Steps of a whole cell, so that the table's corners do not show in the shading.
    const Point onward = Point{-normal.height, normal.radius} * std::min(m_height / rows, point.radius / 2);
    const Point along = (*this)(point + onward, turn) - (*this)(point - onward, turn);
    const Point around = (*this)(point, turn + 1.0 / columns) - (*this)(point, turn - 1.0 / columns);
    const double stride = 4 * pi * (*this)(point, turn).radius / columns;
    const Vec3 outward = directionAt(turn);
    const Vec3 level = outward * (stride * along.height) + Vec3{0, -stride * along.radius, 0};
    return unit(level + cross({0, 1, 0}, outward) * (around.height * along.radius - around.radius * along.height));
}

void Warp::applyTo(Mesh& mesh) const
{
    if (isNone())
        return;
    for (Vertex& vertex : mesh.vertices) {
        const Point point = pointOf(toVec3(vertex.position));
        const double turn = turnOf(toVec3(vertex.position));
        const Vec3 normal = toVec3(vertex.normal);
        vertex.position = toFloats(placeOf((*this)(point, turn), turn));
        if (normal != Vec3{})
            vertex.normal = toFloats(normalAt(point, {dot(normal, directionAt(turn)), normal.y}, turn));
    }
}

} // namespace pottery
