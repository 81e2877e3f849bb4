#pragma once

#include "mesh/Mesh.h"

#include <functional>
#include <span>

namespace pottery
{

/// One circle of vertices around the axis.
struct Ring {
    enum class Kind : char {
        /// One vertex on the axis, at `uv`.
        Centre,
        /// Mapped to a circle of `uvRadius` around `uv`. A negative radius mirrors it, for a face seen from below.
        Disc,
        /// Mapped across the whole width at `uv.y`. Its last vertex repeats the first, as the seam.
        Strip,
    };

    Kind kind = Kind::Strip;
    Point point;
    Point normal;
    Vec2 uv;
    double uvRadius = 0;
};

/// With rings added, so that no band is longer than `longestAt` says for where it is.
std::vector<Ring> subdivided(std::span<const Ring> rings, const std::function<double(Point)>& longestAt);

/// The direction from the axis at a share of one turn. The share grows to the right for someone outside the pot.
inline Vec3 directionAt(double turn)
{
    return {-std::sin(2 * pi * turn), 0, -std::cos(2 * pi * turn)};
}

inline double turnOf(Vec3 place)
{
    return wrapped(std::atan2(-place.x, -place.z) / (2 * pi));
}
inline Point pointOf(Vec3 place)
{
    return {std::sqrt(place.x * place.x + place.z * place.z), place.y};
}
inline Vec3 placeOf(Point point, double turn)
{
    return directionAt(turn) * point.radius + Vec3{0, point.height, 0};
}

/// Turns rings into a mesh. Neighbouring rings are joined, except a disc's and a strip's: those are one circle, which
/// stands twice because the texture is cut there. Buffers and triangles are reused while the rings' kinds stay alike.
class Lathe
{
public:
    void turn(std::span<const Ring> rings, int segments);

    [[nodiscard]] const Mesh& mesh() const { return m_mesh; }

private:
    void prepare(std::span<const Ring> rings, int segments);

    Mesh m_mesh;
    int m_segments = 0;
    std::vector<Ring::Kind> m_kinds;
    /// How many vertices and indices there are up to and including each ring.
    struct End {
        std::uint32_t vertices = 0;
        size_t indices = 0;
    };
    std::vector<End> m_ends;
    /// A ring of radius 1 for each kind of mapping. Every other ring is these, scaled and shifted.
    std::vector<Vertex> m_unitStrip;
    std::vector<Vertex> m_unitDisc;
};

} // namespace pottery
