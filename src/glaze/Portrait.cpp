#include "glaze/Portrait.h"

#include "clay/Noise.h"
#include "glaze/Darkroom.h"
#include "glaze/Designs.h"
#include "glaze/Encoded.h"
#include "glaze/Facing.h"
#include "glaze/Framing.h"
#include "glaze/Illumination.h"
#include "glaze/Outcome.h"
#include "glaze/Raster.h"
#include "glaze/Rows.h"
#include "glaze/Sampled.h"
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

/// How much of each colour of light the pot passes on, on average.
Vec3 albedoOf(const Maps& maps)
{
    constexpr int samples = 64;
    Vec3 sum;
    for (int i = 0; i < samples; ++i) {
        const Rgb colour = sampled(maps.colour, {wrapped(i * std::numbers::phi), mix(0.25, 0.95, 1.0 * i / samples)});
        sum = sum + Vec3{colour.red * colour.red, colour.green * colour.green, colour.blue * colour.blue};
    }
    return sum * (1.0 / samples);
}

/// Colours are squared to make them linear, as in the shaders. Highlights roll off toward white.
QRgb exposed(Vec3 light)
{
    const auto channel = [](double value) {
        const double over = std::max(0.0, value - 0.6);
        return toByte(static_cast<float>(std::sqrt(value - over + 0.4 * over / (0.4 + over))));
    };
    return qRgb(channel(light.x), channel(light.y), channel(light.z));
}

/// A pot before the camera.
class Sitting
{
public:
    Sitting(const Pot& pot, const Maps& maps, int size, double turn, Framing framing, const Staging& staging)
        : m_maps(maps), m_size(size), m_turn(turn), m_seed(pot.seed), m_key(staging.lamps[0].toward),
          m_shade(staging.shade), m_fineness(finenessFor(size)),
          m_mesh(posed(pot, maps, m_fineness.seen, turn, m_fineness.isLarge)),
          m_camera(cameraFor(pot.form, m_mesh, size, framing, staging)),
          m_light(posed(pot, maps, m_fineness.shading, turn, m_fineness.isLarge), m_fineness.shadowSide, staging),
          m_ripple(60 / length(m_mesh.highest - m_mesh.lowest)), m_pixel(m_camera.pixelSizeAt({})),
          m_translucency(translucencyOf(pot)), m_albedo(albedoOf(maps)),
          m_exposure(staging.exposure *
                     (mix(2.0, 1.25, smoothstep(0, 0.12, m_albedo.y)) - 0.17 * smoothstep(0.25, 0.5, m_albedo.y))),
          m_glare(staging.glare)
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

    struct Spot {
        Vec3 place;
        Vec3 normal;
        Vec3 around;
        Vec2 uv;
    };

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
                    lit = {m_light.at(spot.place, spot.normal, mirroredIn(spot.normal, toEye), m_albedo.y), spot.normal,
                           seen.depth, column};
                colour = shaded(spot, toEye, lit.light);
                shadedAt = seen.depth;
            }
            sum = sum + colour;
            ++covered;
        }
        if (!hasSweep) {
            const QRgb solid = covered > 0 ? exposed(sum * (1.0 / covered)) : 0;
            return {qPremultiply(qRgba(qRed(solid), qGreen(solid), qBlue(solid), 255 * covered / 4)), shadedAt};
        }
        const Vec3 paper = covered < 4 ? m_light.paperAlong(m_camera.rayThrough({x + 0.5, y + 0.5}), m_albedo) : Vec3{};
        return {exposed((sum + paper * (4 - covered)) * 0.25), shadedAt};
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

    static Vec3 mirroredIn(Vec3 normal, Vec3 toEye) { return normal * (2 * dot(normal, toEye)) - toEye; }

    /// A coloured body under a clear skin.
    [[nodiscard]] Vec3 shaded(const Spot& spot, Vec3 toEye, const Illumination::Light& light) const
    {
        const Rgb colour = sampled(m_maps.colour, spot.uv);
        const Rgb finish = sampled(m_maps.finish, spot.uv);
        const Rgb slope = sampled(m_maps.normal, spot.uv);
        const Vec3 upward = cross(spot.normal, spot.around);
        const Vec3 levelled = spot.around * (2 * slope.red - 1) + upward * (2 * slope.green - 1);
        // The map levels steep slopes off, for the sake of the screen. Here they are wanted.
        const Vec3 relief = levelled * (1 / std::max(0.3, 1 - 1.6 * length(levelled)));
        const Vec3 at = spot.place * m_ripple;
        const Vec3 cell{0.8 * at.x + 0.6 * at.y, 0.7 * at.y - 0.5 * at.x + 0.5 * at.z, at.z - 0.3 * at.y}; // no lattice
        const auto waves = [&](std::uint32_t seed) {
            return 0.03 * noise(cell * 0.3, seed) + 0.012 * noise(cell * 1.2, seed) + 0.004 * noise(cell * 3.7, seed);
        };
        const Vec3 skin = unit(spot.normal + relief + spot.around * waves(m_seed) + upward * waves(m_seed + 1));

        const double gloss = 1 - finish.green;
        const double grazing = 1 - std::clamp(dot(mix(skin, spot.normal, 0.7), toEye), 0.0, 1.0);
        const double reflected =
            0.034 + 0.011 * gloss + 0.95 * gloss * gloss * grazing * grazing * grazing * grazing * grazing;
        const double blur = 0.004 + 1.3 * finish.green * finish.green;
        const double shine = m_light.shineAt(spot.place, mirroredIn(skin, toEye), blur, light);
        const double raking = 1 + dot(relief, m_key) * light.lamps[0];
        const double matt = m_exposure * std::max(0.3, raking) * std::sqrt(finish.red) * (1.05 - reflected);
        // Seen aslant, the light has come through more glaze, and its colour is deeper.
        const auto deepened = [&](double value) { return value * value * mix(1.0, value, 0.4 * gloss * grazing); };
        const double through = spot.uv.y > 1 ? 0
                                             : m_translucency * smoothstep(-0.4, 0.8, -dot(spot.normal, m_key)) *
                                                   smoothstep(0.1, 0.8, spot.place.y / m_mesh.highest.y);
        const Vec3 hue = Vec3{colour.red, colour.green, colour.blue} * (1 / std::max(0.05F, colour.green));
        const Vec3 reaching =
            (Vec3{1, 1, 1} * light.key + m_shade * (light.matt - light.key) + hue * light.bounced) * matt +
            Vec3{1, 0.8, 0.55} * through;
        return Vec3{deepened(colour.red) * reaching.x, deepened(colour.green) * reaching.y,
                    deepened(colour.blue) * reaching.z} +
               Vec3{1, 1, 1} * (shine * reflected * m_glare);
    }

    const Maps& m_maps;
    int m_size;
    double m_turn;
    std::uint32_t m_seed;
    Vec3 m_key;
    Vec3 m_shade;
    Fineness m_fineness;
    Mesh m_mesh;
    Camera m_camera;
    Illumination m_light;
    /// Ripples of the glaze to the millimetre.
    double m_ripple;
    /// In millimetres.
    double m_pixel;
    double m_translucency;
    Vec3 m_albedo;
    /// A photographer gives a dark pot more light, and a pale one less.
    double m_exposure;
    double m_glare;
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
    const Staging staging =
        stagingFor(albedoOf(maps).y, pot.seed, hasMuchToShow && opennessOf(pot.form.section()) != Openness::Closed);
    // A wide pot needs more room round it than a tall one.
    const double fills = mix(0.78, 0.7, smoothstep(0.4, 0.8, widestRadius(pot.form.outline) / pot.form.height()));
    std::vector<std::uint8_t> defocus(static_cast<size_t>(size) * size);
    Portrait photo = Sitting(pot, maps, size, turn, {.fills = fills, .above = 0.5}, staging).picture(defocus);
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
