#include "exports/Glb.h"
#include "exports/Keepsakes.h"
#include "support/Check.h"
#include "support/GermanLocale.h"
#include "support/Glazed.h"
#include "support/Hands.h"
#include "support/Pots.h"
#include "support/Register.h"
#include "support/Servers.h"

#include <QRandomGenerator>
#include <QtEndian>
#include <nlohmann/json.hpp>

using namespace pottery;

namespace
{

struct Glb {
    explicit Glb(const QByteArray& bytes)
        : json(nlohmann::json::parse(
              bytes.sliced(20, qFromLittleEndian<quint32>(bytes.constData() + 12)).toStdString())),
          buffer(bytes.sliced(28 + qFromLittleEndian<quint32>(bytes.constData() + 12)))
    {
    }

    [[nodiscard]] QByteArray view(const nlohmann::json& owner) const
    {
        const nlohmann::json& view = json["bufferViews"][owner["bufferView"].get<size_t>()];
        return buffer.sliced(view.value("byteOffset", 0), view["byteLength"]);
    }
    [[nodiscard]] const nlohmann::json& attribute(const char* name) const
    {
        return json["accessors"][json["meshes"][0]["primitives"][0]["attributes"][name].get<size_t>()];
    }

    nlohmann::json json;
    QByteArray buffer;
};

Form corrugated()
{
    Outline outline;
    for (int i = 0; i < 4000; ++i)
        outline.push_back({i % 2 == 0 ? 300.0 : 320.0, i / 4.0});
    return formOf(outline, 3);
}

Pot overladen()
{
    Pot pot = withParts(formOf(cylinder(170, 400, 120), 8), {ReadyMade::Flutes, ReadyMade::Lid, ReadyMade::FourFeet});
    for (int limb = 0; limb < Handwork::mostLimbs; ++limb) {
        pot.handwork.add(Limb{.kind = limb < Handwork::mostSpouts ? Limb::Kind::Spout : Limb::Kind::Coil,
                              .from = {1.5, limb / 24.0},
                              .path = {{}, {300, 300, 0}}});
    }
    return pot;
}

Maps noise()
{
    QImage image(1536, 1536, QImage::Format_RGBX8888);
    QRandomGenerator(1).fillRange(reinterpret_cast<quint32*>(image.bits()), image.sizeInBytes() / 4);
    return {image, image, image};
}

} // namespace

class GlbTest : public QObject
{
    Q_OBJECT

private slots:
    void hasItsTrueSizeAndItsFiredMaps()
    {
        Pot pot = sampleOf(shipped("longquan"));
        const QColor green = meanAround(mapsOf(pot, 256).colour, Part::OuterWall, 0.5);
        pot.firing.reset();
        const Glb glb(Keepsakes(pot, {}, "en").glb());
        VERIFY_NEAR(glb.attribute("POSITION")["max"][1], pot.form.height() / 1000, 1e-6);
        VERIFY_NEAR(glb.attribute("POSITION")["min"][1], 0, 1e-6);
        VERIFY_NEAR(glb.attribute("POSITION")["max"][0], widestRadius(pot.form.outline) / 1000, 1e-4);
        const QImage colours = QImage::fromData(glb.view(glb.json["images"][0]));
        QVERIFY(gapBetween(meanAround(colours, Part::OuterWall, 0.5), green) < 12);
        const size_t finish = glb.json["materials"][0]["pbrMetallicRoughness"]["metallicRoughnessTexture"]["index"];
        QVERIFY2(meanAround(QImage::fromData(glb.view(glb.json["images"][finish])), Part::OuterWall, 0.5).blue() < 3,
                 "Nothing is metal, even to a viewer that ignores the factor.");
    }

    /// The specification has green point up the picture, which is against v, and the bitangent with it.
    void itsNormalMapFollowsTheSpecification()
    {
        Maps maps = mapsOf(sampleOf(shipped("ding")), 128);
        maps.normal.fill(QColor(128, 200, 220)); // leaning along v
        const Glb glb(glbOf({startingCylinder()}, maps));
        const size_t texture = glb.json["materials"][0]["normalTexture"]["index"];
        VERIFY_NEAR(QImage::fromData(glb.view(glb.json["images"][texture])).pixelColor(9, 9).green(), 55, 3);

        const QByteArray corners =
            glb.view(glb.json["accessors"][glb.json["meshes"][0]["primitives"][0]["indices"].get<size_t>()]);
        QMap<QByteArray, QByteArray> views;
        for (const char* name : {"POSITION", "NORMAL", "TANGENT", "TEXCOORD_0"})
            views[name] = glb.view(glb.attribute(name));
        for (qsizetype first = 0; first < corners.size() / 2; first += 3) {
            const auto at = [&](const char* name, int width, int corner) {
                return reinterpret_cast<const float*>(views[name].constData()) +
                       width * qFromLittleEndian<quint16>(corners.constData() + 2 * (first + corner));
            };
            const auto vec = [](const float* values) { return Vec3{values[0], values[1], values[2]}; };
            const auto edge = [&](int corner) { return vec(at("POSITION", 3, corner)) - vec(at("POSITION", 3, 0)); };
            const auto step = [&](int corner, int axis) {
                return at("TEXCOORD_0", 2, corner)[axis] - at("TEXCOORD_0", 2, 0)[axis];
            };
            const Vec3 alongV =
                (edge(2) * step(1, 0) - edge(1) * step(2, 0)) * (step(1, 0) * step(2, 1) - step(2, 0) * step(1, 1));
            const Vec3 bitangent = cross(vec(at("NORMAL", 3, 0)), vec(at("TANGENT", 4, 0))) * at("TANGENT", 4, 0)[3];
            QVERIFY2(dot(bitangent, alongV) < 0, qPrintable(QString::number(at("TEXCOORD_0", 2, 0)[1])));
        }
    }

    void onlyGlazeHasAClearCoat()
    {
        const auto coatOf = [](const char* ware, double share) {
            const Glb glb(Keepsakes(sampleOf(shipped(ware), "jar"), {}, "en").glb());
            const size_t texture =
                glb.json["materials"][0]["extensions"]["KHR_materials_clearcoat"]["clearcoatTexture"]["index"];
            return meanAround(QImage::fromData(glb.view(glb.json["images"][texture])), Part::OuterWall, share).red();
        };
        QVERIFY(coatOf("longquan", 0.5) > 200);
        QVERIFY(coatOf("sancai", 0.02) < 20);
        QVERIFY(coatOf("bare", 0.5) < 20);
    }

    void isSmallWhateverThePot() { QVERIFY(glbOf({corrugated()}, noise()).size() < 3'000'000); }

    void isUnderFourMegabytesWithAllTheHandworkThatAPotMayHave()
    {
        const QByteArray glb = glbOf(overladen(), noise());
        QVERIFY(glb.size() < 4'000'000);
        QVERIFY(Glb(glb).attribute("POSITION")["count"] < 65'535);
    }

    void isTheSameInEveryLocale()
    {
        const Pot pot = sampleOf(shipped("ding"));
        const Maps maps = mapsOf(pot, 128);
        const QByteArray plain = glbOf(pot, maps);
        const GermanLocale german;
        if (!german.isSet())
            QSKIP("The locale de_DE.UTF-8 is missing. ./run test builds it.");
        QCOMPARE(glbOf(pot, maps), plain);
    }

    void khronosFindsNoFault()
    {
        if (!outputOf("node", {"-p", "require('gltf-validator').version()"}).startsWith("2."))
            QSKIP("gltf-validator is not on the NODE_PATH");
        const QTemporaryDir folder;
        QStringList files;
        const auto add = [&](const QByteArray& glb) {
            files << folder.filePath(QString::number(files.size()));
            writeFile(files.last(), glb);
        };
        add(Keepsakes(sampleOf(shipped("ge")), {}, "en").glb());
        const Maps maps = mapsOf(sampleOf(shipped("jun")), 128);
        add(glbOf({corrugated()}, maps));
        add(Keepsakes(carvedTeapot(), {}, "en").glb());
        add(glbOf(overladen(), mapsOf(overladen(), 128)));
        for (int seed = 0; seed < 6; ++seed) {
            const Pot pot = scribbledPot(startingCylinder(), seed);
            add(glbOf(pot, mapsOf(pot, 128)));
        }
        for (const auto& [name, form] : testForms())
            add(glbOf({form}, maps));
        const QString script =
            "for (const file of process.argv.slice(1))"
            "  require('gltf-validator').validateBytes(new Uint8Array(fs.readFileSync(file))).then("
            "    ({issues}) => console.log(issues.numErrors + issues.numWarnings ? issues : 'sound'))";
        QCOMPARE(outputOf("node", QStringList{"-e", script} + files), QString("sound\n").repeated(files.size()));
    }
};

REGISTER_TEST(GlbTest)
#include "GlbTest.moc"
