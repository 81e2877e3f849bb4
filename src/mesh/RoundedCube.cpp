#include "mesh/RoundedCube.h"

namespace pottery
{
namespace
{

using GridPoint = std::array<int, 3>;

/// Numbers the grid points on the box's surface. Faces are stitched through this alone, so no grid is a special case.
class Grid
{
public:
    explicit Grid(GridPoint cells) : m_x(cells[0]), m_y(cells[1]), m_z(cells[2]) {}

    [[nodiscard]] int count() const { return ring() * (m_y + 1) + 2 * cap(); }

    [[nodiscard]] std::uint32_t indexOf(GridPoint point) const
    {
        const auto [x, y, z] = point;
        if (z == 0)
            return y * ring() + x;
        if (x == m_x)
            return y * ring() + m_x + z;
        if (z == m_z)
            return y * ring() + 2 * m_x + m_z - x;
        if (x == 0)
            return (y + 1) * ring() - z;
        return (m_y + 1) * ring() + (y == 0 ? cap() : 0) + (z - 1) * (m_x - 1) + x - 1;
    }

private:
    [[nodiscard]] int ring() const { return 2 * (m_x + m_z); }
    [[nodiscard]] int cap() const { return (m_x - 1) * (m_z - 1); }

    int m_x;
    int m_y;
    int m_z;
};

Vertex vertexAt(const RoundedCube& cube, GridPoint point)
{
    const std::array sides{cube.size.x, cube.size.y, cube.size.z};
    std::array<double, 3> inner{};
    std::array<double, 3> outward{};
    for (size_t axis = 0; axis < 3; ++axis) {
        const double share = 2.0 * point[axis] / cube.cells[axis] - 1;
        const double half = sides[axis] / 2;
        inner[axis] = std::clamp(share * half, cube.radius - half, half - cube.radius);
        // On a face this is one radius, so in radii it is known even when the radius is 0.
        const bool isOnFace = std::abs(share) == 1;
        outward[axis] = isOnFace ? share : cube.radius > 0 ? (share * half - inner[axis]) / cube.radius : 0;
    }
    const Vec3 normal = unit(Vec3{outward[0], outward[1], outward[2]});
    const auto shareOf = [&](size_t axis) {
        return static_cast<float>(point[axis]) / static_cast<float>(cube.cells[axis]);
    };
    return {toFloats(Vec3{inner[0], inner[1], inner[2]} + normal * cube.radius),
            toFloats(normal),
            {shareOf(0), shareOf(2)}};
}

} // namespace

RoundedCube sensible(RoundedCube cube)
{
    for (int& count : cube.cells)
        confine(count, 1, RoundedCube::mostCells);
    for (double* side : {&cube.size.x, &cube.size.y, &cube.size.z})
        confine(*side, RoundedCube::leastSide, RoundedCube::mostSide);
    confine(cube.radius, 0, std::min({cube.size.x, cube.size.y, cube.size.z}) / 2);
    return cube;
}

Mesh meshOf(const RoundedCube& cube)
{
    const Grid grid(cube.cells);
    Mesh mesh{.vertices = std::vector<Vertex>(grid.count()), .lowest = cube.size * -0.5, .highest = cube.size * 0.5};
    for (size_t axis = 0; axis < 3; ++axis) {
        for (const bool isFar : {false, true}) {
            // Seen from outside, `up` is a quarter turn anticlockwise from `across`.
            const size_t across = (axis + (isFar ? 1 : 2)) % 3;
            const size_t up = (axis + (isFar ? 2 : 1)) % 3;
            const auto pointAt = [&](int i, int j) {
                GridPoint point{};
                point[axis] = isFar ? cube.cells[axis] : 0;
                point[across] = i;
                point[up] = j;
                return point;
            };
            const auto index = [&](int i, int j) { return grid.indexOf(pointAt(i, j)); };
            for (int j = 0; j <= cube.cells[up]; ++j) {
                for (int i = 0; i <= cube.cells[across]; ++i) {
                    mesh.vertices[index(i, j)] = vertexAt(cube, pointAt(i, j));
                    if (i > 0 && j > 0) {
                        mesh.indices.insert(mesh.indices.end(), {index(i - 1, j - 1), index(i, j - 1), index(i, j),
                                                                 index(i - 1, j - 1), index(i, j), index(i - 1, j)});
                    }
                }
            }
        }
    }
    return mesh;
}

} // namespace pottery
