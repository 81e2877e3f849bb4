#include "solid/Boolean.h"

#include <CGAL/Exact_predicates_inexact_constructions_kernel.h>
#include <CGAL/Polygon_mesh_processing/connected_components.h>
#include <CGAL/Polygon_mesh_processing/corefinement.h>
#include <CGAL/Polygon_mesh_processing/self_intersections.h>
#include <CGAL/Surface_mesh.h>
#include <CGAL/alpha_wrap_3.h>

namespace pottery
{

namespace
{

namespace processing = CGAL::Polygon_mesh_processing;
using Corner = CGAL::Exact_predicates_inexact_constructions_kernel::Point_3;
using Shell = CGAL::Surface_mesh<Corner>;

Corner cornerOf(const Vertex& vertex)
{
    return {vertex.position[0], vertex.position[1], vertex.position[2]};
}

Shell shellOf(const Mesh& mesh)
{
    Shell shell;
    for (const Vertex& vertex : mesh.vertices)
        shell.add_vertex(cornerOf(vertex));
    for (size_t i = 0; i < mesh.indices.size(); i += 3)
        shell.add_face(Shell::Vertex_index(mesh.indices[i]), Shell::Vertex_index(mesh.indices[i + 1]),
                       Shell::Vertex_index(mesh.indices[i + 2]));
    return shell;
}

/// Where two shells cross close to a corner, they leave an edge that rounding would turn inside out.
void collapseTinyEdges(Shell& shell, const CGAL::Bbox_3& box)
{
    constexpr double shortest = 0.004;
    const std::vector<Shell::Edge_index> edges(shell.edges().begin(), shell.edges().end());
    for (const Shell::Edge_index edge : edges) {
        if (shell.is_removed(edge))
            continue;
        const Corner& from = shell.point(shell.vertex(edge, 0));
        if (CGAL::squared_distance(from, shell.point(shell.vertex(edge, 1))) < shortest * shortest &&
            CGAL::do_overlap(from.bbox(), box) && CGAL::Euler::does_satisfy_link_condition(edge, shell))
            CGAL::Euler::collapse_edge(edge, shell);
    }
}

/// The shell's own corners are rounded too, so that what is checked is what a file will hold.
Mesh roundedMeshOf(Shell& shell)
{
    processing::keep_largest_connected_components(shell, 1);
    shell.collect_garbage();
    Mesh mesh;
    for (const Shell::Vertex_index index : shell.vertices()) {
        Corner& corner = shell.point(index);
        mesh.vertices.push_back({toFloats({corner.x(), corner.y(), corner.z()})});
    }
    for (const Shell::Vertex_index index : shell.vertices())
        shell.point(index) = cornerOf(mesh.vertices[index]);
    for (const Shell::Face_index face : shell.faces()) {
        for (const Shell::Vertex_index index : shell.vertices_around_face(shell.halfedge(face)))
            mesh.indices.push_back(index);
    }
    return mesh;
}

bool isSoundWithin(const Shell& shell, const CGAL::Bbox_3& box)
{
    std::vector<Shell::Face_index> faces;
    for (const Shell::Face_index face : shell.faces()) {
        if (CGAL::do_overlap(processing::face_bbox(face, shell), box))
            faces.push_back(face);
    }
    return CGAL::is_closed(shell) && !processing::does_self_intersect(faces, shell);
}

} // namespace

bool isSound(const Mesh& shell)
{
    const Shell own = shellOf(shell);
    return isSoundWithin(own, processing::bbox(own));
}

std::optional<Mesh> combined(const Mesh& solid, Operation operation, const Mesh& other)
{
    Shell first = shellOf(solid);
    Shell second = shellOf(other);
    CGAL::Bbox_3 changed = processing::bbox(second);
    changed += CGAL::Bbox_3(changed.xmin() - 1, changed.ymin() - 1, changed.zmin() - 1, changed.xmax() + 1,
                            changed.ymax() + 1, changed.zmax() + 1);
    const bool isManifold = operation == Operation::Add
                                ? processing::corefine_and_compute_union(first, second, first)
                                : processing::corefine_and_compute_difference(first, second, first);
    if (!isManifold || first.is_empty())
        return std::nullopt;
    collapseTinyEdges(first, changed);
    Mesh mesh = roundedMeshOf(first);
    return isSoundWithin(first, changed) ? std::optional(std::move(mesh)) : std::nullopt;
}

Mesh shrinkWrapped(std::span<const Mesh> meshes, double fineness)
{
    std::vector<Corner> corners;
    std::vector<std::array<size_t, 3>> triangles;
    for (const Mesh& mesh : meshes) {
        for (size_t i = 0; i < mesh.indices.size(); i += 3)
            triangles.push_back({corners.size() + mesh.indices[i], corners.size() + mesh.indices[i + 1],
                                 corners.size() + mesh.indices[i + 2]});
        std::ranges::transform(mesh.vertices, std::back_inserter(corners), cornerOf);
    }
    Shell wrap;
    CGAL::alpha_wrap_3(corners, triangles, fineness, fineness / 16, wrap);
    return roundedMeshOf(wrap);
}

} // namespace pottery
