#include "solid/Carving.h"

#include "mesh/Lathe.h"

#include <unordered_map>
#include <utility>

namespace pottery
{

namespace
{

/// In millimetres: about what a printer can show.
constexpr double mostStray = 0.07;
constexpr double shortestEdge = 0.8;
/// No more are split once there are this many, which keeps a file under about 30 MB.
constexpr size_t mostTriangles = 160'000;

struct Node {
    Vec3 position;
    double arc = 0;
    double height = 0;
};

class Refiner
{
public:
    Refiner(const Mesh& shell, const SurfaceGrid& grid, const Relief& relief)
        : m_relief(relief), m_indices(shell.indices)
    {
        const Surface& surface = grid.surface();
        Point ring{-1, 0};
        double arc = 0;
        for (const Vertex& vertex : shell.vertices) {
            const Vec3 position = toVec3(vertex.position);
            if (length(pointOf(position) - ring) > 1e-3)
                arc = surface.arcOf(surface.alongOf(ring = pointOf(position)));
            m_nodes.push_back(nodeAt(position, arc));
        }
    }

    /// Splits each edge that strays, and its triangles with it. False if there was none.
    bool refine()
    {
        const size_t before = m_nodes.size();
        m_middles.clear();
        const std::vector<std::uint32_t> old = std::exchange(m_indices, {});
        for (size_t i = 0; i < old.size(); i += 3)
            split({old[i], old[i + 1], old[i + 2]},
                  {middleOf(old[i], old[i + 1]), middleOf(old[i + 1], old[i + 2]), middleOf(old[i + 2], old[i])});
        return m_nodes.size() > before && m_indices.size() < 3 * mostTriangles;
    }

    [[nodiscard]] Mesh mesh(const Surface& surface, double share) const
    {
        Mesh result{.indices = m_indices};
        for (const Node& node : m_nodes)
            result.vertices.push_back(
                {toFloats(node.position +
                          placeOf(surface.atArc(node.arc).normal, turnOf(node.position)) * (share * node.height))});
        return result;
    }

private:
    using Three = std::array<std::uint32_t, 3>;
    static constexpr std::uint32_t whole = 0; // the first node is on the axis, and so is no middle

    [[nodiscard]] Node nodeAt(Vec3 position, double arc) const
    {
        return {position, arc, m_relief.at(SurfaceGrid::Place{arc, turnOf(position)})};
    }

    std::uint32_t middleOf(std::uint32_t a, std::uint32_t b)
    {
        const auto [known, isNew] =
            m_middles.try_emplace(static_cast<std::uint64_t>(std::min(a, b)) << 32 | std::max(a, b), whole);
        const Node from = m_nodes[a];
        const Node to = m_nodes[b];
        const auto at = [&](double t) { return nodeAt(mix(from.position, to.position, t), mix(from.arc, to.arc, t)); };
        const int steps = isNew ? 2 * static_cast<int>(length(to.position - from.position) / shortestEdge) : 0;
        for (int step = 1; step < steps && known->second == whole; ++step) {
            if (const double t = static_cast<double>(step) / steps;
                std::abs(at(t).height - mix(from.height, to.height, t)) > mostStray) {
                known->second = static_cast<std::uint32_t>(m_nodes.size());
                m_nodes.push_back(at(0.5));
            }
        }
        return known->second;
    }

    /// `middles` are of the edge that follows each corner. The longest edge goes first, which keeps triangles stout.
    void split(Three corners, Three middles)
    {
        const auto lengthAt = [&](size_t k) {
            return middles[k] == whole ? 0 : length(m_nodes[corners[k]].position - m_nodes[middles[k]].position);
        };
        const size_t k = std::ranges::max(std::array<size_t, 3>{0, 1, 2}, {}, lengthAt);
        if (middles[k] == whole) {
            m_indices.insert(m_indices.end(), corners.begin(), corners.end());
            return;
        }
        const size_t next = (k + 1) % 3;
        const size_t last = (k + 2) % 3;
        split({corners[k], middles[k], corners[last]}, {whole, whole, middles[last]});
        split({middles[k], corners[next], corners[last]}, {whole, middles[next], whole});
    }

    const Relief& m_relief;
    std::vector<Node> m_nodes;
    std::vector<std::uint32_t> m_indices;
    std::unordered_map<std::uint64_t, std::uint32_t> m_middles;
};

} // namespace

Mesh carved(const Mesh& shell, const SurfaceGrid& grid, const Relief& relief, double share)
{
    constexpr int mostRounds = 6;
    Refiner refiner(shell, grid, relief);
    for (int round = 0; round < mostRounds && refiner.refine();)
        ++round;
    return refiner.mesh(grid.surface(), share);
}

} // namespace pottery
