#include "glaze/Portrait.h"
#include "glaze/Darkroom.h"
#include "glaze/Facing.h"
#include "glaze/Illumination.h"
#include "glaze/Paper.h"
#include "glaze/Sweep.h"
#include "glaze/Untrue.h"
#include "mesh/PotMesh.h"
#include "support/Check.h"
#include "support/Glazed.h"
#include "support/Pots.h"
#include "support/Register.h"
#include "support/Specimens.h"

using namespace pottery;

namespace
{

Pot spotted(double along, double turn, const QString& form = "jar", Repeat repeat = {})
{
    Pot pot = sampleOf(shipped("ding"), form);
    pot.decoration.marks.add(
        std::make_shared<const Mark>(BrushStroke{.pigment = Pigment::Black,
                                                 .width = 24,
                                                 .points = {brushPointAt(along, turn), brushPointAt(along + 0.1, turn)},
                                                 .repeat = repeat}));
    return pot;
}

/// Where the very dark pixels are across a picture on average, from 0 to 1, or -1 if there are few.
double placeOfBlack(const QImage& image)
{
    double sum = 0;
    int count = 0;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            if (const QColor colour = image.pixelColor(x, y); colour.alpha() == 255 && colour.value() < 60) {
                sum += x;
                ++count;
            }
        }
    }
    return count > 200 ? sum / count / image.width() : -1;
}

/// In each of 16 studios, at a share of the way down the middle of the pot.
std::vector<int> greysOf(Pot pot, double down)
{
    const Maps maps = mapsOf(pot, 128);
    std::vector<int> greys;
    for (pot.seed = 0; pot.seed < 16; ++pot.seed) {
        const Portrait drawn = portraitOnSweep(pot, maps, 100);
        greys.push_back(qGray(drawn.image.pixel(50, qRound(drawn.bounds.top() + down * drawn.bounds.height()))));
    }
    return greys;
}

} // namespace

class PortraitTest : public QObject
{
    Q_OBJECT

private slots:
    void aThumbnailFacesThePaintWhereverItIs()
    {
        for (const double turn : {0.0, 0.2, 0.93}) {
            VERIFY_NEAR(placeOfBlack(QImage::fromData(thumbnailOf(spotted(1.4, turn)))), 0.5, 0.04);
            VERIFY_NEAR(placeOfBlack(QImage::fromData(thumbnailOf(spotted(3.2, turn, "tea-bowl")))), 0.5, 0.04);
        }
        QCOMPARE(placeOfBlack(portrait(spotted(1.4, 0), 280)), -1);
    }

    void onlyAPotWithABetterSideHasAFace()
    {
        QVERIFY(faceOf(spotted(1.4, 0.1)) && faceOf(spotted(1.4, 0.1, "jar", {.count = 2})));
        QVERIFY(!faceOf(spotted(1.4, 0.1, "jar", {.count = 6})) && !faceOf(spotted(0.4, 0.1)));
        QCOMPARE(facingTurn(sampleOf(shipped("jun"))), 0.0);
    }

    void aHandleStandsOutToTheSide()
    {
        Pot pot = sampleOf(shipped("ding"), "jar");
        pot.handwork.add(Limb{.from = {1.5, 0.07}, .path = {{}, {40, 10, 0}}});
        VERIFY_NEAR(std::abs(std::remainder(0.07 + facingTurn(pot), 1)), 0.25, 0.02);
    }

    void allOfEveryPotIsInThePicture()
    {
        std::vector<Pot> pots{specimen("delft-plate"), specimen("kylix"), specimen("teapot"), specimen("tripod")};
        for (const auto& [name, form] : testForms())
            pots.push_back({form});
        const Maps maps = mapsOf(specimen("teapot"), 64);
        for (const Pot& pot : pots) {
            const Portrait drawn = portraitOf(pot, maps, 64, 0.1);
            QVERIFY(QRectF(0, 0, 64, 64).contains(drawn.bounds));
            QVERIFY(std::max(drawn.bounds.width(), drawn.bounds.height()) > 58);
            for (int i = 0; i < 64; ++i) {
                for (const QPoint edge : {QPoint(i, 0), QPoint(i, 63), QPoint(0, i), QPoint(63, i)})
                    QCOMPARE(qAlpha(drawn.image.pixel(edge)), 0);
            }
        }
    }

    void theLightIsFromAboveAndThePotShadesItselfAndTheFloor()
    {
        const Pot pot = sampleOf(shipped("bare"), "moon-jar");
        const Portrait drawn = portraitOnSweep(pot, mapsOf(pot, 128), 200);
        const auto at = [&](double across, double down) {
            const QRectF& box = drawn.bounds;
            return qRed(
                drawn.image.pixel(qRound(box.left() + across * box.width()), qRound(box.top() + down * box.height())));
        };
        QVERIFY(at(0.4, 0.25) > 1.5 * at(0.4, 0.88));
        QVERIFY(at(0.85, 0.92) < 0.7 * at(-0.1, 1.05));
    }

    void inAnyStudioTheShadowFallsAwayFromTheKeyLight()
    {
        const Mesh jar = meshOf(specimen("moon-jar"), {.segments = 32, .tolerance = 0.6});
        for (std::uint32_t seed = 0; seed < 24; ++seed) {
            const Staging staging = stagingFor(0.1 * (seed % 6), seed);
            const Illumination studio(jar, 64, staging);
            const Vec3 key = staging.lamps[0].toward;
            const auto paperToward = [&](double side) {
                return studio.paperAlong({{0, jar.highest.y / 2, 0}, {side * key.x, -key.y, side * key.z}}).y;
            };
            // The second lamp and the room lighten it.
            const double keyShare = staging.lamps[0].power / (staging.lamps[0].power + staging.lamps[1].power);
            QVERIFY2(paperToward(-1) < (1 - keyShare / 2) * paperToward(1), qPrintable(QString::number(seed)));
        }
    }

    void aPotTintsThePaperBeforeItsFoot()
    {
        const Mesh vase = meshOf(specimen("meiping"), {.segments = 32, .tolerance = 0.6});
        const Illumination studio(vase, 64, kioskStaging());
        const auto rednessAt = [&](double ahead) {
            const Vec3 paper = studio.paperAlong({{0, 500, ahead}, {0, -1, 0}}, {0.6, 0.05, 0.05});
            return paper.x / paper.z;
        };
        QVERIFY(rednessAt(70) > 1.1);
        VERIFY_NEAR(rednessAt(600), 1, 0.01);
    }

    void aPhotographIsTheSameEachTimeAndADarkPotStandsOutFromItsPaper()
    {
        Pot pot = sampleOf(shipped("longshan"));
        const Maps maps = mapsOf(pot, 128);
        QSet<QRgb> papers;
        for (pot.seed = 0; pot.seed < 8; ++pot.seed) {
            const Portrait drawn = portraitOnSweep(pot, maps, 160);
            QCOMPARE(drawn.image, portraitOnSweep(pot, maps, 160).image);
            const QPoint low(80, qRound(drawn.bounds.top() + 0.8 * drawn.bounds.height()));
            const QRgb paper = drawn.image.pixel(30, low.y());
            QVERIFY(qGray(paper) > 1.5 * qGray(drawn.image.pixel(low)));
            papers.insert(paper);
        }
        QVERIFY(papers.size() > 4);
    }

    void whitePorcelainIsWhiteUnderAnyLampsAndNotBurntOut()
    {
        for (const int grey : greysOf(sampleOf(shipped("ding"), "moon-jar"), 0.4))
            VERIFY_NEAR(grey, 225, 20);
    }

    void aRayMeetsThePaperWhereThatLiesOnTheTableOrTheCurveOrTheWall()
    {
        const Vec3 eye{0.3, 2, 6};
        for (int step = 0; step < 40; ++step) {
            const Vec2 flat{0.1 * step - 2, 2 - 0.25 * step};
            const std::optional<Vec2> met = sweepMetBy({eye, unit(placeOnSweep(flat) - eye)});
            VERIFY_NEAR(length(met.value_or(Vec2{9, 9}) - flat), 0, 1e-6);
        }
        QVERIFY(!sweepMetBy({eye, unit(Vec3{0, 1, 1})}));
    }

    void aPaintedBowlIsPhotographedFromHighEnoughToSeeIn()
    {
        const Pot plain = sampleOf(shipped("ru"), "tea-bowl");
        Pot painted = plain;
        painted.decoration.marks = spotted(3.5, 0).decoration.marks;
        const auto footDepth = [](const Pot& pot) {
            const QRectF foot = portraitOnSweep(pot, mapsOf(pot, 64), 100).foot;
            return foot.height() / foot.width();
        };
        QVERIFY(footDepth(painted) > std::sin(22 * pi / 180));
        QVERIFY(footDepth(sampleOf(shipped("ding"), "tea-bowl")) > std::sin(22 * pi / 180)); // it is carved
        QVERIFY(footDepth(plain) < std::sin(19 * pi / 180));
    }

    void theInsideOfAWhiteBowlIsNotBurntOut()
    {
        for (const int grey : greysOf(sampleOf(shipped("ding")), 0.25))
            VERIFY_NEAR(grey, 215, 15);
    }

    void theWellOfAWhiteDishIsLitUnderAnyLamps()
    {
        for (const int grey : greysOf(sampleOf(shipped("qingbai"), "iznik-dish"), 0.65))
            VERIFY_NEAR(grey, 210, 30);
    }

    void aPotIsOutOfTrueByALittleAndStillStands()
    {
        for (const char* piece : {"meiping", "teapot", "delft-plate"}) {
            const Pot pot = specimen(piece);
            const Mesh thrown = meshOf(pot);
            const Mesh fired = outOfTrue(thrown, pot);
            double most = 0;
            for (size_t i = 0; i < thrown.vertices.size(); ++i) {
                const Vertex &before = thrown.vertices[i], &after = fired.vertices[i];
                most = std::max(most, length(toVec3(after.position) - toVec3(before.position)));
                QVERIFY(dot(toVec3(after.normal), toVec3(before.normal)) > 0.9);
            }
            const double size = length(thrown.highest - thrown.lowest);
            QVERIFY(most > 0.002 * size && most < 0.025 * size);
            VERIFY_NEAR(fired.lowest.y, 0, 0.1);
        }
    }

    void aFootTurnsUnderAtItsEdge()
    {
        for (const char* piece : {"meiping", "jar", "yuhuchun"}) {
            const Pot pot = specimen(piece);
            const Mesh thrown = meshOf(pot);
            const Mesh fired = outOfTrue(thrown, pot);
            double drawnIn = 0;
            int count = 0;
            for (size_t i = 0; i < thrown.vertices.size(); ++i) {
                const Point before = pointOf(toVec3(thrown.vertices[i].position));
                if (before.height < 0.1 && before.radius > 15) {
                    drawnIn += before.radius - pointOf(toVec3(fired.vertices[i].position)).radius;
                    ++count;
                }
            }
            QVERIFY(count > 0);
            VERIFY_NEAR(drawnIn / count, 1, 0.5);
        }
    }

    void aRollOfGlazeStandsOutFromTheWallInAPhotograph()
    {
        const Pot pot = sampleOf(shipped("jian"), "jar");
        const Mesh thrown = meshOf(pot, {.tolerance = 0.004});
        Mesh fired = thrown;
        emboss(fired, mapsOf(pot, 512), pot.form.wall);
        const auto mostBetween = [&](double low, double high) {
            double most = 0;
            for (size_t i = 0; i < thrown.vertices.size(); ++i) {
                const Vertex& before = thrown.vertices[i];
                if (before.uv[1] < atlas::stripV(Part::Rim, 0) && before.position[1] >= low &&
                    before.position[1] <= high)
                    most = std::max(most, length(toVec3(fired.vertices[i].position) - toVec3(before.position)));
            }
            return most;
        };
        QCOMPARE(mostBetween(0, 0), 0);
        VERIFY_NEAR(mostBetween(75, 85), 1.2, 0.6);
        QVERIFY(mostBetween(20, 55) > mostBetween(75, 85) + 0.5);
    }

    void onlyWhatIsOutOfFocusIsBlurred()
    {
        QImage stripes(520, 20, QImage::Format_RGB32);
        std::vector<std::uint8_t> defocus;
        for (int y = 0; y < stripes.height(); ++y) {
            for (int x = 0; x < stripes.width(); ++x) {
                stripes.setPixel(x, y, x % 2 == 0 ? 0xff505050 : 0xffb0b0b0);
                defocus.push_back(x < 260 ? 0 : 255);
            }
        }
        develop(stripes, defocus);
        const auto contrastAt = [&](int x) {
            double sum = 0;
            for (int y = 0; y < stripes.height(); ++y)
                sum += qGray(stripes.pixel(x + 1, y)) - qGray(stripes.pixel(x, y));
            return sum / stripes.height();
        };
        QVERIFY(contrastAt(100) > 96);
        VERIFY_NEAR(contrastAt(400), 0, 12);
    }

    void wornPaperIsCreasedButAsLightAsAFreshRoll()
    {
        for (std::uint32_t seed = 0; seed < 4; ++seed) {
            const Paper fresh({.near = 0.2, .far = 0.2, .seed = seed});
            const Paper worn({.near = 0.2, .far = 0.2, .wear = 1, .seed = seed});
            std::vector<double> shares;
            for (int row = 0; row < 50; ++row) {
                for (int column = 0; column < 50; ++column) {
                    const Vec2 flat{0.12 * column - 3, 4 - 0.22 * row}; // past the marks on every side
                    shares.push_back(worn.seenAt(flat).y / fresh.seenAt(flat).y);
                }
            }
            std::ranges::sort(shares);
            VERIFY_NEAR(shares[shares.size() / 2], 1, 0.04);
            VERIFY_NEAR(shares.front(), 0.7, 0.2);
            VERIFY_NEAR(shares.back(), 1.3, 0.2);
        }
    }

    void onlyPorcelainLetsLightThroughAndTheThinnerTheMore()
    {
        const auto inShade = [](ClayBody body, double wall) {
            Pot pot = sampleOf(shipped("ding"), "tea-bowl");
            const Maps maps = mapsOf(pot, 128);
            pot.body = body;
            pot.form.wall = wall;
            const Portrait drawn = portraitOf(pot, maps, 200);
            const QRectF& box = drawn.bounds;
            return qRed(
                drawn.image.pixel(qRound(box.left() + 0.6 * box.width()), qRound(box.top() + 0.78 * box.height())));
        };
        const auto gain = [&](double wall) {
            return inShade(ClayBody::Porcelain, wall) - inShade(ClayBody::Stoneware, wall);
        };
        QVERIFY(gain(3) > 5);
        QVERIFY(gain(3) > 2 * gain(8));
    }
};

REGISTER_TEST(PortraitTest)
#include "PortraitTest.moc"
