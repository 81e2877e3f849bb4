#include "glaze/Portrait.h"

#include "clay/Noise.h"
#include "glaze/Darkroom.h"
#include "glaze/Designs.h"
#include "glaze/Encoded.h"
#include "glaze/Facing.h"
#include "glaze/Framing.h"
#include "glaze/Raster.h"
#include "glaze/Rows.h"
#include "glaze/Shading.h"
#include "glaze/Untrue.h"
#include "mesh/PotMesh.h"

namespace pottery
{
namespace
{

/// How finely a picture is worked out. A large one is seen close, and is finer than its maps.
struct Fineness {
    bool isLarge = false;
    MeshOptions seen{.segments = 64, .tolerance = 0.25};
    MeshOptions shading{.segments = 32, .tolerance = 0.6};
    int shadowSide = 0;
    /// How many samples in a row may share their shadows.
    int sharedLight = 2;
};

Fineness finenessFor(int size)
{
    const int shadowSide = std::clamp(size / 4, 64, 208);
    if (size <= 500)
        return {.shadowSide = shadowSide};
    return {true,
            {.segments = 176, .tolerance = 0.004, .mostRings = 400, .steepestLook = 1.3},
            {.segments = 64, .tolerance = 0.04},
            shadowSide,
            6};
}

Mesh posed(const Pot& pot, const Maps& maps, const MeshOptions& options, double turn, bool isLarge)
{
    Mesh mesh = outOfTrue(meshOf(pot, options), pot, isLarge);
    if (isLarge)
        emboss(mesh, maps, std::ranges::min(pot.form.walls()));
    for (Vertex& vertex : mesh.vertices) {
        vertex.position = toFloats(turned(toVec3(vertex.position), turn));
        vertex.normal = toFloats(turned(toVec3(vertex.normal), turn));
    }
    mesh.fitBox();
    return mesh;
}

/// Colours are squared to make them linear, as in the shaders. Highlights roll off toward white. `dither` is in
/// steps of a byte, and keeps a smooth ground from breaking into bands.
QRgb exposed(Vec3 light, double dither = 0)
{
    const auto channel = [dither](double value) {
        const double over = std::max(0.0, value - 0.6);
        return toByte(static_cast<float>(std::sqrt(value - over + 0.4 * over / (0.4 + over)) + dither / 255));
    };
    return qRgb(channel(light.x), channel(light.y), channel(light.z));
}

/// A pot before the camera.
class Sitting
{
public:
    Sitting(const Pot& pot, const Maps& maps, int size, double turn, Framing framing, const Staging& staging)
        : m_size(size), m_turn(turn), m_fineness(finenessFor(size)),
          m_mesh(posed(pot, maps, m_fineness.seen, turn, m_fineness.isLarge)),
          m_camera(cameraFor(pot.form, m_mesh, size, framing, staging)),
          m_light(posed(pot, maps, m_fineness.shading, turn, m_fineness.isLarge), m_fineness.shadowSide, staging),
          m_shading(pot, maps, m_mesh, staging), m_pixel(m_camera.pixelSizeAt({}))
    {
        m_places.reserve(m_mesh.vertices.size());
        for (const Vertex& vertex : m_mesh.vertices) {
            const Vec3 at = toVec3(vertex.position);
            m_places.push_back({m_camera.project(at) * 2, dot(at - m_camera.position, m_camera.forward())});
        }
        m_depthOfAxis = dot(Vec3{0, m_mesh.highest.y / 2, 0} - m_camera.position, m_camera.forward());
        m_focus = mix(std::ranges::min(m_places, {}, &Projected::depth).depth, m_depthOfAxis, 0.25);
    }

    /// With `defocus`, which it fills in for `develop`, the pot stands on the sweep.
    [[nodiscard]] Portrait picture(std::span<std::uint8_t> defocus = {}) const
    {
        const bool hasSweep = !defocus.empty();
        QImage image(m_size, m_size, hasSweep ? QImage::Format_RGB32 : QImage::Format_ARGB32_Premultiplied);
        auto* pixels = reinterpret_cast<QRgb*>(image.bits());
        const int across = (m_size + tileSide - 1) / tileSide;
        forEachRow(across * across, [&](int number) {
            const Tile tile = tileAt(number % across * tileSide, number / across * tileSide);
            for (int y = tile.top; y < std::min(m_size, tile.top + tileSide); ++y) {
                Lit last;
                for (int x = tile.left; x < std::min(m_size, tile.left + tileSide); ++x) {
                    const Pixel pixel = pixelAt(tile, x, y, hasSweep, last);
                    pixels[y * m_size + x] = pixel.colour;
                    if (hasSweep)
                        defocus[y * m_size + x] = defocusAt(pixel.depth);
                }
            }
        });
        return {image, boundsOf(m_mesh, m_camera), boundsOf(m_mesh, m_camera, 0.5)};
    }

private:
    /// What is seen in a square of the picture, at twice the pixels each way. All of it at once would take 46 MB.
    struct Tile {
        int left = 0;
        int top = 0;
        std::vector<Seen> seen;
    };
    static constexpr int tileSide = 150;

    [[nodiscard]] Tile tileAt(int left, int top) const
    {
        return {left, top, rasterised(m_places, m_mesh.indices, 2 * tileSide, {2.0 * left, 2.0 * top})};
    }

    /// The light at a sample, which those beside it share, because shadows cost the most.
    struct Lit {
        Illumination::Light light;
        Vec3 normal;
        double depth = INFINITY;
        int column = 0;
    };

    struct Pixel {
        QRgb colour = 0;
        /// Infinite where there is no pot.
        double depth = INFINITY;
    };

    /// The paper has its own blur, and takes that of the pot's outline so that the two meet softly.
    [[nodiscard]] std::uint8_t defocusAt(double depth) const
    {
        constexpr double aperture = 3.5; // millimetres
        const double away = std::isinf(depth) ? m_depthOfAxis : depth;
        const double pixels = aperture * std::abs(away - m_focus) / away / m_pixel;
        return toByte(static_cast<float>(pixels / m_size / widestBlur));
    }

    /// Each pixel has four samples. In a large picture, those that lie together share a colour.
    [[nodiscard]] Pixel pixelAt(const Tile& tile, int x, int y, bool hasSweep, Lit& lit) const
    {
        Vec3 sum;
        Vec3 colour;
        double shadedAt = INFINITY;
        int covered = 0;
        for (int sample = 0; sample < 4; ++sample) {
            const int column = 2 * x + sample % 2;
            const int row = 2 * y + sample / 2;
            const Seen& seen =
                tile.seen[static_cast<size_t>(row - 2 * tile.top) * 2 * tileSide + column - 2 * tile.left];
            if (std::isinf(seen.depth))
                continue;
            if (!m_fineness.isLarge || std::abs(seen.depth - shadedAt) > m_pixel) {
                const Spot spot = spotAt(seen.triangle, {column + 0.5, row + 0.5});
                const Vec3 toEye = unit(m_camera.position - spot.place);
                if (std::abs(seen.depth - lit.depth) > 6 * m_pixel || column - lit.column >= m_fineness.sharedLight ||
                    dot(spot.normal, lit.normal) < 0.99)
                    lit = {m_light.at(spot.place, spot.normal, mirroredIn(spot.normal, toEye), m_shading.albedo().y),
                           spot.normal, seen.depth, column};
                colour = m_shading.at(spot, toEye, m_light, lit.light);
                shadedAt = seen.depth;
            }
            sum = sum + colour;
            ++covered;
        }
        if (!hasSweep) {
            const QRgb solid = covered > 0 ? exposed(sum * (1.0 / covered)) : 0;
            return {qPremultiply(qRgba(qRed(solid), qGreen(solid), qBlue(solid), 255 * covered / 4)), shadedAt};
        }
        const Vec3 paper =
            covered < 4 ? m_light.paperAlong(m_camera.rayThrough({x + 0.5, y + 0.5}), m_shading.albedo()) : Vec3{};
        return {exposed((sum + paper * (4 - covered)) * 0.25, fraction(hash(x, y, 5, 0)) - 0.5), shadedAt};
    }

    [[nodiscard]] Spot spotAt(std::uint32_t triangle, Vec2 at) const
    {
        const std::uint32_t* index = &m_mesh.indices[triangle];
        const auto corner = [&](size_t k) { return m_places[index[k % 3]].place; };
        const double area = areaOf(corner(0), corner(1), corner(2));
        Spot spot;
        for (size_t k = 0; k < 3; ++k) {
            const Vertex& vertex = m_mesh.vertices[index[k]];
            const double weight = areaOf(corner(k + 1), corner(k + 2), at) / area;
            spot.place = spot.place + toVec3(vertex.position) * weight;
            spot.normal = spot.normal + toVec3(vertex.normal) * weight;
            spot.uv = spot.uv + Vec2{vertex.uv[0], vertex.uv[1]} * weight;
        }
        spot.normal = unitOr(spot.normal, {0, 1, 0});
        spot.around = spot.uv.y > 1 ? tangentAt(m_mesh, index[0])
                                    : turned(tangentAt(spot.uv, turned(spot.normal, -m_turn)), m_turn);
        return spot;
    }

    int m_size;
    double m_turn;
    Fineness m_fineness;
    Mesh m_mesh;
    Camera m_camera;
    Illumination m_light;
    Shading m_shading;
    /// In millimetres.
    double m_pixel;
    /// In a picture with twice the pixels each way.
    std::vector<Projected> m_places;
    /// From the camera, in millimetres.
    double m_depthOfAxis = 0;
    double m_focus = 0;
};

} // namespace

Portrait portraitOf(const Pot& pot, const Maps& maps, int size, double turn)
{
    return Sitting(pot, maps, size, turn, {.fills = 0.94, .above = 0.97}, kioskStaging()).picture();
}

Portrait portraitOnSweep(const Pot& pot, const Maps& maps, int size, double turn)
{
    const Glaze& glaze = pot.decoration.glaze;
    const bool hasMuchToShow = pot.decoration.marks.count().marks > 0 || !pot.handwork.cuts.empty() ||
                               !glaze.design.face.empty() || !glaze.carving.empty();
    const Openness openness = opennessOf(pot.form.section());
    const bool showsInside = openness == Openness::Plate || (openness == Openness::Bowl && hasMuchToShow);
    Staging staging = stagingFor(albedoOf(maps).y, pot.seed, showsInside);
    if (openness == Openness::Plate) // it faces up, and gets little of the second lamp
        staging.exposure *= 1.25;
    // A wide pot needs more room round it than a tall one.
    const double fills = mix(0.78, 0.7, smoothstep(0.4, 0.8, widestRadius(pot.form.outline) / pot.form.height()));
    std::vector<std::uint8_t> defocus(static_cast<size_t>(size) * size);
    Portrait photo =
        Sitting(pot, maps, size, turn, {.fills = fills * staging.closeness, .above = 0.5}, staging).picture(defocus);
    develop(photo.image, defocus);
    return photo;
}

QImage portrait(const Pot& pot, int size, PaintCache* cache, double turn)
{
    return portraitOf(pot, mapsOf(pot, std::clamp(5 * size / 2, 128, 1024), {}, cache), size, turn).image;
}

QByteArray thumbnailOf(const Pot& pot, PaintCache* cache)
{
    constexpr int size = 280;
    return encoded(portrait(pot, size, cache, facingTurn(pot)), "png");
}

} // namespace pottery
