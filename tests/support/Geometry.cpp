#include "support/Geometry.h"

#include "mesh/PotMesh.h"

#include "mesh/PrintRings.h"
#include <memory_resource>

namespace pottery
{
namespace
{

double sideOf(Point from, Point to, Point point)
{
    return (to.radius - from.radius) * (point.height - from.height) -
           (to.height - from.height) * (point.radius - from.radius);
}

bool crossesItself(std::span<const Point> p)
{
    for (size_t i = 1; i < p.size(); ++i) {
        for (size_t j = i + 2; j < p.size(); ++j) {
            if (sideOf(p[i - 1], p[i], p[j - 1]) * sideOf(p[i - 1], p[i], p[j]) < -1e-18 &&
                sideOf(p[j - 1], p[j], p[i - 1]) * sideOf(p[j - 1], p[j], p[i]) < -1e-18)
                return true;
        }
    }
    return false;
}

std::array<Vec3, 3> triangleAt(const Mesh& mesh, size_t index)
{
    const auto corner = [&](size_t i) { return toVec3(mesh.vertices[mesh.indices[index + i]].position); };
    return {corner(0), corner(1), corner(2)};
}

} // namespace

double distanceTo(std::span<const Point> polyline, Point point)
{
    double nearest = length(point - polyline.front());
    for (size_t i = 1; i < polyline.size(); ++i) {
        const Point along = polyline[i] - polyline[i - 1];
        const double t = std::clamp(dot(point - polyline[i - 1], along) / dot(along, along), 0.0, 1.0);
        nearest = std::min(nearest, length(point - polyline[i - 1] - along * t));
    }
    return nearest;
}

std::string wallFault(const Form& form)
{
    const Section section = form.section();
    if (crossesItself(section.points))
        return "the wall crosses itself";
    const double widest = widestRadius(form.fullOutline()) + (form.lip == Lip::Rolled ? 12 : 0);
    for (const Point point : std::span(section.points).subspan(1, section.points.size() - 2)) {
        if (!(point.radius > 0 && point.radius <= widest + 1e-9 && point.height >= 0 &&
              point.height <= form.height() + 1e-9))
            return "clay lies outside the outline's box, at height " + std::to_string(point.height);
    }
    const double thinnest = std::ranges::min(form.walls());
    const std::span<const Point> inner = section.of(Part::InnerWall);
    for (size_t i = 1; i < inner.size(); ++i) {
        const Point middle = mix(inner[i - 1], inner[i], 0.5);
        if (const double wall = distanceTo(form.outline, middle); wall < 0.98 * thinnest)
            return "the wall is only " + std::to_string(wall) + " of " + std::to_string(thinnest) + " at height " +
                   std::to_string(middle.height);
    }
    return {};
}

std::string printMeshFault(const Form& form)
{
    std::vector<Point> points;
    for (const Ring& ring : printRings(form, form.section()))
        points.push_back(ring.point);
    return crossesItself(points) ? "the printed wall crosses itself"
                                 : shellFault(meshOf(Pot{.form = form}, {.segments = 24, .isForPrinting = true}));
}

std::string shellFault(const Mesh& mesh, bool mayHaveHoles)
{
    std::vector<std::array<float, 3>> welded;
    welded.reserve(mesh.vertices.size());
    for (const Vertex& vertex : mesh.vertices)
        welded.push_back(vertex.position);
    std::ranges::sort(welded);
    welded.erase(std::unique(welded.begin(), welded.end()), welded.end());
    std::vector<std::uint32_t> ids;
    ids.reserve(mesh.vertices.size());
    for (const Vertex& vertex : mesh.vertices)
        ids.push_back(std::ranges::lower_bound(welded, vertex.position) - welded.begin());

    // For each vertex, those that an edge leads to.
    std::pmr::monotonic_buffer_resource memory;
    std::pmr::vector<std::pmr::vector<std::uint32_t>> edges(welded.size(), &memory);
    for (size_t i = 0; i < mesh.indices.size(); i += 3) {
        const auto [a, b, c] = triangleAt(mesh, i);
        if (!(length(cross(b - a, c - a)) > 0))
            return "a triangle has no area";
        for (size_t corner = 0; corner < 3; ++corner) {
            auto& ends = edges[ids[mesh.indices[i + corner]]];
            const std::uint32_t end = ids[mesh.indices[i + (corner + 1) % 3]];
            if (std::ranges::count(ends, end) > 0)
                return "two triangles run along an edge the same way";
            ends.reserve(6);
            ends.push_back(end);
        }
    }
    for (std::uint32_t start = 0; start < edges.size(); ++start) {
        if (std::ranges::any_of(edges[start],
                                [&](std::uint32_t end) { return std::ranges::count(edges[end], start) == 0; }))
            return "an edge has one triangle";
    }
    if (mayHaveHoles) {
        std::vector<bool> isReached(welded.size());
        for (std::vector<std::uint32_t> waiting{0}; !waiting.empty();) {
            const std::uint32_t vertex = waiting.back();
            waiting.pop_back();
            if (!isReached[vertex])
                waiting.insert(waiting.end(), edges[vertex].begin(), edges[vertex].end());
            isReached[vertex] = true;
        }
        if (std::ranges::count(isReached, false) > 0)
            return "it is in pieces";
    } else if (welded.size() + mesh.indices.size() / 3 != mesh.indices.size() / 2 + 2)
        return "it is not one shell without holes";
    return volumeOf(mesh) > 0 ? "" : "it faces inward";
}

double volumeOf(const Mesh& mesh)
{
    double sum = 0;
    for (size_t i = 0; i < mesh.indices.size(); i += 3) {
        const auto [a, b, c] = triangleAt(mesh, i);
        sum += dot(a, cross(b, c));
    }
    return sum / 6000;
}

double areaOf(const Mesh& mesh)
{
    double sum = 0;
    for (size_t i = 0; i < mesh.indices.size(); i += 3) {
        const auto [a, b, c] = triangleAt(mesh, i);
        sum += length(cross(b - a, c - a));
    }
    return sum / 2;
}

std::optional<Vec3> pickTriangles(const Mesh& mesh, const Ray& ray)
{
    std::optional<double> nearest;
    for (size_t i = 0; i < mesh.indices.size(); i += 3) {
        const auto [a, b, c] = triangleAt(mesh, i);
        const Vec3 p = cross(ray.direction, c - a);
        const double scale = 1 / dot(b - a, p);
        const double u = dot(ray.origin - a, p) * scale;
        if (!(u >= 0 && u <= 1))
            continue;
        const Vec3 q = cross(ray.origin - a, b - a);
        const double v = dot(ray.direction, q) * scale;
        const double distance = dot(c - a, q) * scale;
        if (v >= 0 && u + v <= 1 && distance > 0)
            nearest = std::min(distance, nearest.value_or(distance));
    }
    return nearest ? std::optional(ray.at(*nearest)) : std::nullopt;
}

Mesh meshOf(const Form& form, int segments)
{
    return meshOf(Pot{.form = form}, {.segments = segments});
}

Camera orbit(double aim, double distance, double tilt, double swing, double roll)
{
    const auto sine = [](double degrees) { return std::sin(degrees * pi / 180); };
    const auto cosine = [](double degrees) { return std::cos(degrees * pi / 180); };
    const Vec3 back{sine(swing) * cosine(tilt), sine(tilt), cosine(swing) * cosine(tilt)};
    const Vec3 level{cosine(swing), 0, -sine(swing)};
    const Vec3 right = level * cosine(roll) + cross(back, level) * sine(roll);
    return {.position = Vec3{0, aim, 0} + back * distance, .right = right, .up = cross(back, right)};
}

} // namespace pottery
