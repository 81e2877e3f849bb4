#include "glaze/Untrue.h"

#include "clay/Noise.h"
#include "glaze/Sampled.h"

namespace pottery
{

Mesh outOfTrue(Mesh mesh, const Pot& pot, bool isSeenClose)
{
    const double height = mesh.highest.y;
    const double extent = std::max(height, mesh.highest.x - mesh.lowest.x);
    const bool isFine = pot.body == ClayBody::Porcelain || pot.decoration.glaze.hasFineLip;
    const double coarseness = isFine ? 0.75 : pot.body == ClayBody::Stoneware ? 1 : 1.2;
    const std::uint32_t seed = pot.seed;
    const Vec3 lean = turned({0.018 * coarseness, 0, 0}, fraction(hash(1, 0, 0, seed)));
    const auto moved = [&](Vec3 at) {
        const Vec3 cell = at * (2.2 / extent);
        const double swell = 0.022 * noise(cell, seed);
        const Vec3 swollen{at.x * swell, 0.014 * at.y * noise(cell, seed + 1), at.z * swell};
        if (!isSeenClose)
            return at + swollen * std::min(coarseness, 1.0);
        const Vec3 outward = Vec3{at.x, 0, at.z} * (1 / std::max(12.0, std::hypot(at.x, at.z)));
        const double ridges = noise({cell.x, at.y / 7 + 0.6 * cell.z, cell.z}, seed + 2);
        const double lumps = noise(cell * 3.3, seed + 3);
        const double sag = 0.008 * noise(cell * 2.3, seed + 4);
        // The wall was raised and pared a stretch at a time, so its curve has flats and corners.
        const double stretch = 9 * at.y / extent + 0.35 * noise(cell, seed + 8) + 1;
        const auto corner = [&](int which) { return 2 * fraction(hash(cellOf(stretch) + which, 0, 0, seed)) - 1; };
        const double flats =
            mix(corner(0), corner(1), stretch - cellOf(stretch)) * smoothstep(0, 60, std::hypot(at.x, at.z));
        // The knife chatters round a foot, and its edge gets chipped.
        const double chatter = smoothstep(16, 2, at.y) * noise(at * 0.17, seed + 5);
        const double chipped = smoothstep(2.5, 0, at.y) * std::max(0.0, noise(at * 0.13, seed + 6) - 0.1);
        // Its corner was rubbed round, so a thin shadow runs under it.
        const double tucked = (1 + 0.5 * noise(at * 0.05, seed + 9)) * std::pow(std::max(0.0, 1 - at.y / 7), 2);
        const Vec3 strayed = swollen + Vec3{0, at.y * sag + 0.5 * chipped, 0} +
                             outward * (0.2 * ridges * (1 + lumps) + extent * (0.0022 * lumps + 0.005 * flats) +
                                        0.12 * chatter - 0.4 * chipped);
        // It slumped a little in the kiln, and its rim tipped with it.
        const Vec3 slumped = (lean * at.y - Vec3{0, dot(lean, at), 0}) * (at.y / height);
        return at + strayed * coarseness - outward * tucked + slumped;
    };
    for (Vertex& vertex : mesh.vertices) {
        const Vec3 at = toVec3(vertex.position);
        const Vec3 normal = toVec3(vertex.normal);
        const Vec3 across = unitOr(cross({0, 1, 0}, normal), {1, 0, 0});
        const Vec3 place = moved(at);
        vertex.position = toFloats(place);
        vertex.normal =
            toFloats(unitOr(cross(moved(at + across) - place, moved(at + cross(normal, across)) - place), normal));
    }
    mesh.fitBox();
    return mesh;
}

void emboss(Mesh& mesh, const Maps& maps, double wall)
{
    for (Vertex& vertex : mesh.vertices) {
        const Vec3 at = toVec3(vertex.position);
        const double height = heightRange * (sampled(maps.finish, {vertex.uv[0], vertex.uv[1]}).blue - 0.5);
        vertex.position =
            toFloats(at + toVec3(vertex.normal) * (std::max(height, -0.4 * wall) * smoothstep(0, 2, at.y)));
    }
}

} // namespace pottery
