#include "mesh/PotMesh.h"

#include "mesh/Atlas.h"
#include "mesh/PrintRings.h"
#include "mesh/Vessel.h"

namespace pottery
{

namespace
{

/// `longestAt` is as for `subdivided`, at the usual tolerance.
std::vector<Ring> ringsWithin(const Section& section, const MeshOptions& options,
                              const std::function<double(Point)>& longestAt = {})
{
    for (double tolerance = options.tolerance;; tolerance *= 1.3) {
        std::vector<Ring> rings = potRings(section, tolerance);
        if (longestAt)
            rings = subdivided(rings,
                               [&](Point point) { return longestAt(point) * std::sqrt(tolerance / screenTolerance); });
        if (rings.size() <= options.mostRings)
            return rings;
    }
}

/// Drops the last rings of a round pot, which a look of that slope cannot reach over the rim.
void keepInSight(std::vector<Ring>& rings, double slope)
{
    const auto crest = std::ranges::max_element(rings, {}, [](const Ring& ring) { return ring.point.height; });
    const auto isHidden = [&](const Ring& ring) {
        return crest->point.height - ring.point.height > slope * (crest->point.radius + ring.point.radius);
    };
    // One hidden ring stays, because the band up to it is partly seen.
    while (rings.end() - crest > 2 && isHidden(rings.back()) && isHidden(*(rings.end() - 2)))
        rings.pop_back();
}

/// Takes out the wall's triangles where a spout's bore goes through. Its fillet and its collar hide the ragged edge.
void pierce(Mesh& mesh, const PartShape& spout)
{
    const int mouth = spout.rings() - PartShape::filletRings;
    const Vec3 inside = spout.middleOf(mouth);
    const Vec3 line = spout.spine.front() - inside;
    const Vec3 axis = unit(spout.spine[1] - spout.spine[0]);
    const double bore = std::max(3.5, length(spout.at(mouth - 1, 0) - spout.middleOf(mouth - 1)));
    const double reach = length(line) / 2 + 1.6 * bore;
    const auto isInBore = [&](std::uint32_t index) {
        const Vec3 offset = toVec3(mesh.vertices[index].position) - inside;
        const Vec3 fromMiddle = offset - line * 0.5;
        return dot(fromMiddle, fromMiddle) < reach * reach && length(cross(offset, axis)) < bore;
    };
    std::vector<std::uint32_t> kept;
    for (auto triangle = mesh.indices.begin(); triangle != mesh.indices.end(); triangle += 3) {
        if (std::none_of(triangle, triangle + 3, isInBore))
            kept.insert(kept.end(), triangle, triangle + 3);
    }
    mesh.indices = std::move(kept);
}

/// It rises clear of the mouth, and then swings aside and tips.
PartShape lifted(PartShape lid, double share, double behind)
{
    if (share == 0)
        return lid;
    const Vec3 seat = lid.spine.front();
    const double radius = pointOf(lid.at(lid.crest, 0)).radius;
    const double aside = smoothstep(0.25, 1, share);
    const double angle = 0.6 * aside;
    for (Vec3& point : lid.points) {
        const Vec3 own = turned(point - seat, -behind);
        point = seat +
                Vec3{own.x, own.y * std::cos(angle) + own.z * std::sin(angle),
                     own.z * std::cos(angle) - own.y * std::sin(angle)} +
                Vec3{0, (16 + 0.7 * radius) * share, -1.3 * radius * aside};
        point = turned(point, behind);
    }
    return lid;
}

} // namespace

const Mesh& PotMeshBuilder::build(const Pot& pot, const Section& section, const MeshOptions& options)
{
    if (options.isForPrinting || pot.handwork.additions.empty()) {
        std::vector<Ring> rings = options.isForPrinting ? printRings(pot.form, section) : ringsWithin(section, options);
        keepInSight(rings, options.steepestLook);
        m_lathe.turn(rings, options.segments);
        return m_lathe.mesh();
    }
    constexpr double finest = 4; // millimetres, for a wall that is altered or pierced
    std::optional<Vessel> own;
    const Vessel& vessel = options.vessel != nullptr ? *options.vessel : own.emplace(pot, section);
    const bool isRound = vessel.body.warp().isNone();
    int segments = isRound ? options.segments : std::max(options.segments, 144);
    const bool isShut = options.isOnlyLookedAt && options.lidLift == 0 && vessel.part(lidPart) != nullptr;
    std::vector<const PartShape*> spouts;
    for (const PartShape& part : vessel.parts) {
        if (part.kind == PartShape::Kind::Spout && !isShut) {
            spouts.push_back(&part);
            segments = std::max(segments, std::min(192, static_cast<int>(pointOf(part.spine.front()).radius)));
        }
    }
    const auto longestAt = [&](Point point) {
        const auto isNear = [&](const PartShape* spout) {
            return length(pointOf(spout->spine.front()) - point) <
                   1.3 * spout->girth + vessel.body.wallAt(point.height);
        };
        return !isRound || std::ranges::any_of(spouts, isNear) ? finest : INFINITY;
    };
    std::vector<Ring> rings = ringsWithin(section, options, longestAt);
    if (isShut)
        rings.erase(std::ranges::find_if(
                        rings, [](const Ring& ring) { return ring.uv.y > atlas::stripV(Part::InnerWall, 0.2); }),
                    rings.end());
    else if (isRound && spouts.empty())
        keepInSight(rings, options.steepestLook);
    m_lathe.turn(rings, segments);
    m_worked = m_lathe.mesh();
    vessel.body.warp().applyTo(m_worked);
    for (const PartShape* spout : spouts)
        pierce(m_worked, *spout);
    const double partTolerance = options.isOnlyLookedAt ? options.tolerance : 0;
    for (const PartShape& part : vessel.parts) {
        const std::ptrdiff_t before = std::ssize(m_worked.indices);
        if (part.kind != PartShape::Kind::Lid)
            part.appendTo(m_worked, partTolerance, isShut);
        else if (!options.isWithoutLid)
            lifted(part, options.lidLift, options.behind).appendTo(m_worked, partTolerance, isShut);
        if (isShut && part.kind == PartShape::Kind::Lid) // drawn first, it saves shading the mouth that it hides
            std::rotate(m_worked.indices.begin(), m_worked.indices.begin() + before, m_worked.indices.end());
    }
    m_worked.fitBox();
    return m_worked;
}

Mesh meshOf(const Pot& pot, const MeshOptions& options)
{
    Mesh mesh = PotMeshBuilder().build(pot, pot.form.section(), options);
    if (mesh.lowest.y != 0)
        mesh.standOnTable();
    return mesh;
}

Vec3 tangentAt(Vec2 uv, Vec3 normal)
{
    const bool isOnDisc = uv.y < atlas::stripEdges.front() - 0.01;
    const Vec3 along = isOnDisc ? Vec3{1, 0, 0} : directionAt(uv.x + 0.25);
    const Vec3 level = along - normal * dot(along, normal);
    return length(level) > 1e-3 ? unit(level) : Vec3{0, 1, 0};
}

Vec3 tangentAt(const Mesh& mesh, size_t vertex)
{
    const Vertex& own = mesh.vertices[vertex];
    const Vec3 normal = toVec3(own.normal);
    if (own.uv[1] <= 1)
        return tangentAt({own.uv[0], own.uv[1]}, normal);
    // A part's vertices go ring by ring.
    const auto inRing = [&](size_t other) {
        const bool isIn = other < mesh.vertices.size() && mesh.vertices[other].uv[1] == own.uv[1];
        return toVec3((isIn ? mesh.vertices[other] : own).position);
    };
    const Vec3 along = inRing(vertex + 1) - inRing(vertex - 1);
    return unitOr(along - normal * dot(along, normal), unitOr(cross(normal, {0.6, 0, 0.8}), {0, 1, 0}));
}

} // namespace pottery
