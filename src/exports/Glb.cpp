#include "exports/Glb.h"

#include "glaze/Encoded.h"
#include "glaze/Facing.h"
#include "mesh/PotMesh.h"

#include <tiny_gltf.h>

#include <sstream>

namespace pottery
{
namespace
{

/// So few rings leave half of the file to the maps, and fit 16-bit indices.
constexpr MeshOptions glbMesh{.segments = 96, .mostRings = 260};
/// An altered or pierced wall has up to twice the segments.
constexpr MeshOptions workedGlbMesh{.segments = 96, .mostRings = 130};

/// The last number turns the bitangent up the picture, against v, as glTF has it.
std::array<float, 4> gltfTangent(const Mesh& mesh, size_t vertex)
{
    const auto [x, y, z] = toFloats(tangentAt(mesh, vertex));
    return {x, y, z, -1};
}

/// The kiosk's own maps have green along v. In glTF it points up the picture.
QImage withGreenUp(QImage normals)
{
    for (Rgba8& texel : std::span(reinterpret_cast<Rgba8*>(normals.bits()), normals.sizeInBytes() / sizeof(Rgba8)))
        texel.green = 255 - texel.green;
    return normals;
}

/// glTF takes blue for metal, and the finish map has heights there.
QImage withoutMetal(QImage finish)
{
    for (Rgba8& texel : std::span(reinterpret_cast<Rgba8*>(finish.bits()), finish.sizeInBytes() / sizeof(Rgba8)))
        texel.blue = 0;
    return finish;
}

/// White where the surface is glassy, and black where it is bare or matt.
QImage glassOf(const QImage& finish)
{
    const QImage small = finish.scaledToWidth(finish.width() / 3, Qt::SmoothTransformation);
    QImage glass(small.size(), QImage::Format_Grayscale8);
    for (int y = 0; y < glass.height(); ++y) {
        for (int x = 0; x < glass.width(); ++x)
            glass.scanLine(y)[x] = toByte(ramp(0.45F, 0.2F, static_cast<float>(qGreen(small.pixel(x, y))) / 255));
    }
    return glass;
}

/// A model with one buffer, which each part is appended to.
struct Builder : tinygltf::Model {
    int addView(std::span<const std::byte> bytes, int target = 0)
    {
        std::vector<unsigned char>& data = buffers.front().data;
        data.resize((data.size() + 3) / 4 * 4);
        tinygltf::BufferView& view = bufferViews.emplace_back();
        view.buffer = 0;
        view.byteOffset = data.size();
        view.byteLength = bytes.size();
        view.target = target;
        std::ranges::transform(bytes, std::back_inserter(data), std::to_integer<unsigned char>);
        return static_cast<int>(bufferViews.size()) - 1;
    }

    template <class Item>
    int addAccessor(const std::vector<Item>& items, int type)
    {
        const bool isIndex = type == TINYGLTF_TYPE_SCALAR;
        tinygltf::Accessor& accessor = accessors.emplace_back();
        accessor.bufferView = addView(std::as_bytes(std::span(items)),
                                      isIndex ? TINYGLTF_TARGET_ELEMENT_ARRAY_BUFFER : TINYGLTF_TARGET_ARRAY_BUFFER);
        accessor.componentType = isIndex ? TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT : TINYGLTF_COMPONENT_TYPE_FLOAT;
        accessor.count = items.size();
        accessor.type = type;
        return static_cast<int>(accessors.size()) - 1;
    }

    int addTexture(const QImage& map, int quality)
    {
        const QByteArray jpeg = encoded(map, "jpg", quality);
        tinygltf::Image& image = images.emplace_back();
        image.bufferView = addView(std::as_bytes(std::span(jpeg.constData(), jpeg.size())));
        image.mimeType = "image/jpeg";
        tinygltf::Texture& texture = textures.emplace_back();
        texture.sampler = 0;
        texture.source = static_cast<int>(images.size()) - 1;
        return texture.source;
    }
};

/// `tallness` is the maps' height over their width.
void addMesh(Builder& model, const Mesh& mesh, float tallness, double scale)
{
    const double metres = 0.001 * scale;
    std::vector<std::array<float, 3>> positions;
    std::vector<std::array<float, 3>> normals;
    std::vector<std::array<float, 4>> tangents;
    std::vector<std::array<float, 2>> uvs;
    std::vector<double> lowest(3, INFINITY);
    std::vector<double> highest(3, -INFINITY);
    for (const Vertex& vertex : mesh.vertices) {
        positions.push_back(toFloats(toVec3(vertex.position) * metres));
        normals.push_back(vertex.normal);
        tangents.push_back(gltfTangent(mesh, tangents.size()));
        uvs.push_back({vertex.uv[0], vertex.uv[1] / tallness});
        for (size_t axis = 0; axis < 3; ++axis) {
            lowest[axis] = std::min<double>(lowest[axis], positions.back().at(axis));
            highest[axis] = std::max<double>(highest[axis], positions.back().at(axis));
        }
    }
    tinygltf::Primitive& shell = model.meshes.emplace_back().primitives.emplace_back();
    shell.mode = TINYGLTF_MODE_TRIANGLES;
    shell.material = 0;
    shell.attributes["POSITION"] = model.addAccessor(positions, TINYGLTF_TYPE_VEC3);
    model.accessors.back().minValues = lowest;
    model.accessors.back().maxValues = highest;
    shell.attributes["NORMAL"] = model.addAccessor(normals, TINYGLTF_TYPE_VEC3);
    shell.attributes["TANGENT"] = model.addAccessor(tangents, TINYGLTF_TYPE_VEC4);
    shell.attributes["TEXCOORD_0"] = model.addAccessor(uvs, TINYGLTF_TYPE_VEC2);
    shell.indices =
        model.addAccessor(std::vector<std::uint16_t>(mesh.indices.begin(), mesh.indices.end()), TINYGLTF_TYPE_SCALAR);
}

void addMaterial(Builder& model, const Maps& maps, int quality)
{
    tinygltf::Sampler& sampler = model.samplers.emplace_back();
    sampler.magFilter = TINYGLTF_TEXTURE_FILTER_LINEAR;
    sampler.minFilter = TINYGLTF_TEXTURE_FILTER_LINEAR_MIPMAP_LINEAR;
    sampler.wrapT = TINYGLTF_TEXTURE_WRAP_CLAMP_TO_EDGE;
    tinygltf::Material& ceramic = model.materials.emplace_back();
    ceramic.name = "Ceramic";
    ceramic.pbrMetallicRoughness.metallicFactor = 0;
    ceramic.pbrMetallicRoughness.baseColorTexture.index = model.addTexture(maps.colour, quality);
    ceramic.pbrMetallicRoughness.metallicRoughnessTexture.index = model.addTexture(withoutMetal(maps.finish), quality);
    ceramic.occlusionTexture.index = ceramic.pbrMetallicRoughness.metallicRoughnessTexture.index;
    ceramic.normalTexture.index = model.addTexture(withGreenUp(maps.normal), quality);

    using Value = tinygltf::Value;
    const auto texture = [](int index) { return Value(Value::Object{{"index", Value(index)}}); };
    model.extensionsUsed = {"KHR_materials_clearcoat"};
    ceramic.extensions["KHR_materials_clearcoat"] =
        Value(Value::Object{{"clearcoatFactor", Value(0.7)},
                            {"clearcoatTexture", texture(model.addTexture(glassOf(maps.finish), quality))},
                            {"clearcoatRoughnessFactor", Value(0.5)},
                            {"clearcoatRoughnessTexture", texture(ceramic.occlusionTexture.index)}});
}

} // namespace

QByteArray glbOf(const Pot& pot, const Maps& maps, double scale)
{
    Builder bare;
    bare.asset.generator = "Pottery Kiosk " POTTERY_VERSION;
    bare.buffers.emplace_back();
    const bool isPlain = pot.handwork.additions.empty();
    addMesh(bare, meshOf(pot, isPlain ? glbMesh : workedGlbMesh),
            static_cast<float>(maps.colour.height()) / static_cast<float>(maps.colour.width()), scale);
    bare.nodes.emplace_back().mesh = 0;
    bare.nodes.back().name = "Pot";
    if (const double turn = facingTurn(pot); turn != 0)
        bare.nodes.back().rotation = {0, std::sin(pi * turn), 0, std::cos(pi * turn)};
    bare.scenes.emplace_back().nodes = {0};
    bare.defaultScene = 0;

    QByteArray bytes;
    for (const int quality : {92, 80, 60, 35, 10, 1}) {
        Builder model = bare;
        addMaterial(model, maps, quality);
        std::ostringstream out;
        tinygltf::TinyGLTF writer;
        writer.SetImageWriter(nullptr, nullptr); // they are in the buffer already
        writer.WriteGltfSceneToStream(&model, out, false, true);
        bytes = QByteArray::fromStdString(std::move(out).str());
        if (bytes.size() < (isPlain ? mostGlbBytes : mostWorkedGlbBytes))
            break;
    }
    return bytes;
}

} // namespace pottery
