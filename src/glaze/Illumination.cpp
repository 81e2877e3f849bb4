#include "glaze/Illumination.h"

#include "glaze/Raster.h"
#include "glaze/Rows.h"
#include "glaze/Sweep.h"

namespace pottery
{
namespace
{

/// How far out shadows are followed, in radii of the pot.
constexpr double shadowReach = 5;

/// The `index`th of `count` points that cover the square from -1 to 1 evenly.
Vec2 evenPoint(int index, int count)
{
    return Vec2{(index + 0.5) / count, wrapped(0.5 + index * std::numbers::phi)} * 2 - Vec2{1, 1};
}

/// How much of a blurred ray falls within `half` of a lamp's middle. Its long tails are those of a real glaze.
double shareWithin(double offset, double half, double blur)
{
    const auto edge = [blur](double x) { return x / std::sqrt(x * x + blur * blur); };
    return (edge(offset + half) - edge(offset - half)) / 2;
}

} // namespace

Illumination::Illumination(const Mesh& pot, int fineness, const Staging& staging)
    : m_staging(staging), m_paper(staging.paper), m_side(fineness), m_middle{0, pot.highest.y / 2, 0}
{
    bool hasFeet = false;
    for (const Vertex& vertex : pot.vertices) {
        const Vec3 at = toVec3(vertex.position);
        m_radius = std::max(m_radius, 1.02 * length(at - m_middle));
        if (at.y < 0.8) {
            m_footRadius = std::max(m_footRadius, std::hypot(at.x, at.z));
            hasFeet = hasFeet || vertex.uv[1] > 1;
        }
    }
    m_footRadius = hasFeet ? 0 : m_footRadius;
    m_depthStep = 2 * shadowReach * m_radius / INT16_MAX;

    for (int lamp = 0; lamp < std::ssize(m_staging.lamps); ++lamp) {
        const Softbox& box = m_staging.lamps.at(lamp);
        const int count = std::max(2, static_cast<int>(box.power * fineness / 5.8));
        m_lampBeams.at(lamp) = count;
        for (int i = 0; i < count; ++i) {
            const Vec2 at = evenPoint(i, count);
            const Vec3 toward = box.toward + box.across() * (at.x * box.half.x) + box.along() * (at.y * box.half.y);
            addBeam(unit(toward), box.power / count, lamp);
        }
    }
    const int count = fineness / 4;
    for (int i = 0; i < count; ++i) {
        const Vec2 at = evenPoint(i, count);
        addBeam(turned({0, at.x, std::sqrt(1 - at.x * at.x)}, at.y / 2), 4.0 / count, -1);
    }

    forEachRow(static_cast<int>(m_beams.size()), [&](int index) { cast(pot, m_beams[index]); });
    lightFloor();
}

void Illumination::addBeam(Vec3 toward, double power, int lamp)
{
    const double scale = m_side / (2 * m_radius);
    const Vec3 right = unit(cross({0, 1, 0}, toward));
    m_beams.push_back({toward, right * scale, cross(right, toward) * scale, power, lamp, {}});
}

void Illumination::cast(const Mesh& pot, Beam& beam) const
{
    std::vector<Projected> places;
    places.reserve(pot.vertices.size());
    for (const Vertex& vertex : pot.vertices) {
        const Vec3 at = toVec3(vertex.position) - m_middle;
        places.push_back(
            {Vec2{dot(at, beam.right), dot(at, beam.down)} + Vec2{0.5, 0.5} * m_side, -dot(at, beam.toward)});
    }
    beam.depths.reserve(static_cast<size_t>(m_side) * m_side);
    for (const Seen& seen : rasterised(places, pot.indices, m_side))
        beam.depths.push_back(static_cast<std::int16_t>(std::min<double>(INT16_MAX, seen.depth / m_depthStep)));
}

bool Illumination::reaches(const Beam& beam, Vec3 place) const
{
    const double x = dot(place, beam.right) + 0.5 * m_side;
    const double y = dot(place, beam.down) + 0.5 * m_side;
    if (!(x >= 0 && y >= 0 && x < m_side && y < m_side))
        return true;
    return -dot(place, beam.toward) <= m_depthStep * beam.depths[static_cast<int>(y) * m_side + static_cast<int>(x)];
}

void Illumination::lightFloor()
{
    const int side = m_side;
    std::vector<float> sharp(static_cast<size_t>(side) * side);
    const auto radiiOf = [&](int cell) {
        const double share = 2.0 * cell / (side - 1) - 1;
        return shadowReach * share / (4 - 3 * std::abs(share));
    };
    forEachRow(side, [&](int row) {
        for (int column = 0; column < side; ++column) {
            const Vec2 flat{radiiOf(column), radiiOf(row)};
            const Vec3 place = placeOnSweep(flat) * m_radius - m_middle;
            const Vec3 normal = sweepNormalAt(flat);
            double all = 0;
            double left = 0;
            for (const Beam& beam : m_beams) {
                const double slant = dot(normal, beam.toward);
                if (slant <= 0 || beam.toward.y <= 0)
                    continue;
                const double power = beam.power * slant * (beam.lamp < 0 ? 2 * roomToward(beam.toward) : 1);
                all += power;
                left += reaches(beam, place) ? power : 0.02 * power; // the pot passes a little on
            }
            sharp[row * side + column] = static_cast<float>(left / all);
        }
    });
    // Each beam's shadow has an edge, which this hides.
    m_floor.assign(sharp.size(), 1);
    for (int cell = side + 1; cell < side * (side - 1) - 1; ++cell) {
        const auto across = [&](int at) { return sharp[at - 1] + 2 * sharp[at] + sharp[at + 1]; };
        m_floor[cell] = (across(cell - side) + 2 * across(cell) + across(cell + side)) / 16;
    }
}

double Illumination::floorAt(Vec2 flat) const
{
    const double far = std::max(std::abs(flat.x), std::abs(flat.y)) / shadowReach;
    if (!(far < 0.9))
        return 1;
    const auto cellAt = [&](double radii) {
        return (4 * radii / (shadowReach + 3 * std::abs(radii)) + 1) / 2 * (m_side - 1);
    };
    const Vec2 cell{cellAt(flat.x), cellAt(flat.y)};
    const int column = static_cast<int>(cell.x);
    const int row = static_cast<int>(cell.y);
    const auto along = [&](int line) {
        return mix<double>(m_floor[line * m_side + column], m_floor[line * m_side + column + 1], cell.x - column);
    };
    return mix(mix(along(row), along(row + 1), cell.y - row), 1.0, smoothstep(0.4, 0.9, far));
}

double Illumination::roomToward(Vec3 direction) const
{
    return m_staging.room + m_staging.fill * smoothstep(0.55, 0.95, dot(direction, m_staging.cards[0].toward));
}

Vec3 Illumination::paperAlong(const Ray& ray, Vec3 albedo) const
{
    const Vec2 flat = sweepMetBy({ray.origin * (1 / m_radius), ray.direction}).value_or(Vec2{});
    const Vec3 paper = m_paper.seenAt(flat);
    // The crack under the foot is finer than the floor's cells.
    const double out = std::max(0.0, length(flat) - m_footRadius / m_radius);
    const double open = m_footRadius > 0 ? 1 - 0.68 / (1 + 80 * out + 7000 * out * out) : 1;
    // Close by, the pot gives back some of the light that it takes, in its own colour.
    const double left = floorAt(flat);
    const Vec3 light = mix(m_staging.shade, Vec3{1, 1, 1}, left) * left +
                       albedo * (0.4 * smoothstep(-0.5, 0.4, flat.y) / (1 + 9 * out * out));
    return Vec3{paper.x * light.x, paper.y * light.y, paper.z * light.z} * open;
}

double Illumination::sweepAlong(Vec3 from, Vec3 direction, double blur) const
{
    const double room = roomToward(direction);
    const std::optional<Vec2> flat = sweepMetBy({from * (1 / m_radius), direction});
    if (!flat)
        return room;
    // A glaze shows where the paper ends, and the dark under the table.
    const double beyond = std::max({std::abs(flat->x) - 3.6, flat->y - 3, -flat->y - 8.5});
    const double paper = 1.2 * m_paper.lightAt(*flat) * floorAt(*flat);
    return mix(paper, room * mix(0.35, 1.0, smoothstep(-0.3, 0.1, direction.y)),
               smoothstep(-1, 1, beyond / (0.5 + std::min(30 * blur, 1.5))));
}

Illumination::Light Illumination::at(Vec3 place, Vec3 normal, Vec3 mirrored, double albedo) const
{
    const Vec3 lifted = place - m_middle + normal * (3.2 * m_radius / m_side); // clear of its own texel
    Light light;
    double open = 0;
    double shut = 0;
    Vec2 clear{0, 1e-9};
    for (const Beam& beam : m_beams) {
        const double slant = dot(normal, beam.toward);
        if (slant <= 0)
            continue;
        const bool isLit = reaches(beam, lifted);
        if (beam.lamp >= 0) {
            light.lamps.at(beam.lamp) += isLit ? 1 : 0;
            light.matt += isLit ? beam.power * slant : 0;
            light.key += isLit && beam.lamp == 0 ? beam.power * slant : 0;
            continue;
        }
        (isLit ? open : shut) += beam.power * slant;
        const double near = std::max(0.0, dot(mirrored, beam.toward) - 0.7);
        clear = clear + Vec2{isLit ? near * near : 0, near * near};
        if (isLit && beam.toward.y > 0)
            light.matt += beam.power * slant * roomToward(beam.toward);
    }
    for (size_t lamp = 0; lamp < m_lampBeams.size(); ++lamp)
        light.lamps.at(lamp) /= m_lampBeams.at(lamp);

    // The floor is seen over the lower half of the sky. Two looks at it tell how much of that is in the pot's shadow.
    const Vec3 out{normal.x, 0, normal.z};
    const double floor = sweepAlong(place, out + Vec3{0, -1.2, 0}) + sweepAlong(place, out + Vec3{0, -0.35, 0});
    light.matt += 0.3 * floor * (1 - normal.y) / 2 * open / (open + shut);
    const double bounced = albedo * (0.02 + 0.62 * std::sqrt(open / (open + shut)));
    light.bounced = bounced * shut / (open + shut);

    light.clear = clear.x / clear.y;
    light.walls = bounced;
    return light;
}

double Illumination::shineAt(Vec3 place, Vec3 mirrored, double blur, const Light& light) const
{
    // A room is not empty, and a bright glaze shows its doors and shelves as patches.
    const double clutter = smoothstep(
        0.1, 0.25 + 3 * blur, noise({3.1 * mirrored.x + 9, 1.7 * mirrored.y, 3.1 * mirrored.z}, m_staging.paper.seed));
    const double around =
        sweepAlong(place, mirrored, blur) *
        (1 + smoothstep(-0.25, 0, mirrored.y) * smoothstep(-0.3, 0.2, mirrored.z) * (3 * clutter - 0.7));
    return mix(light.walls, around, light.clear) + lampsIn(mirrored, blur, light);
}

double Illumination::lampsIn(Vec3 mirrored, double blur, const Light& light) const
{
    // Bubbles and wear scatter part of each reflection into a haze around it.
    const auto seen = [&](const Softbox& box) {
        const double ahead = dot(mirrored, box.toward);
        if (ahead <= 0.05)
            return 0.0;
        const Vec2 off = Vec2{dot(mirrored, box.across()), dot(mirrored, box.along())} * (1 / ahead);
        const auto within = [&](double by) {
            return shareWithin(off.x, box.half.x, by) * shareWithin(off.y, box.half.y, by);
        };
        // It is brightest before its bulb, and its corners hardly show.
        const Vec2 out{off.x / (box.half.x + blur), off.y / (box.half.y + blur)};
        const double evenness = 0.3 + 2.2 / ((1 + dot(out, out)) * (1 + dot(out, out)));
        const double shown = box.isRound ? smoothstep(1.05 + blur / box.half.x, 0.85, length(out)) : 1;
        return 0.7 * evenness * shown * within(blur + 0.006) + 0.08 * within(blur + 0.14) + 0.18 * within(blur + 0.55);
    };
    double brightness = 0;
    for (size_t lamp = 0; lamp < m_staging.lamps.size(); ++lamp) {
        if (const Softbox& box = m_staging.lamps.at(lamp); light.lamps.at(lamp) > 0)
            brightness += light.lamps.at(lamp) * seen(box) * pi * box.power / (4 * box.half.x * box.half.y);
    }
    for (const Softbox& card : m_staging.cards)
        brightness += 1.6 * light.clear * card.power * seen(card);
    return brightness;
}

} // namespace pottery
