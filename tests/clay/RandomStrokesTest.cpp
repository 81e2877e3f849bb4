#include "clay/PotHistory.h"
#include "formats/PotFile.h"
#include "support/Check.h"
#include "support/Geometry.h"
#include "support/Pots.h"
#include "support/Register.h"

#include "clay/Slump.h"
#include <rapidcheck.h>

using namespace pottery;

namespace
{

/// A tool, then for each finger where it lands and how it moves twice: all as numbers from 0 to 999.
using RandomGesture = std::pair<int, std::vector<std::array<int, 5>>>;

rc::Gen<std::vector<RandomGesture>> gestures()
{
    const auto number = rc::gen::resize(rc::kNominalSize, rc::gen::inRange(0, 1000));
    const auto fingers = rc::gen::nonEmpty(rc::gen::resize(
        3, rc::gen::container<std::vector<std::array<int, 5>>>(rc::gen::container<std::array<int, 5>>(number))));
    return rc::gen::resize(14, rc::gen::container<std::vector<RandomGesture>>(rc::gen::pair(number, fingers)));
}

Form after(const Form& form, const RandomGesture& gesture)
{
    std::vector<std::vector<FingerPlace>> paths;
    for (const auto& [landing, x1, y1, x2, y2] : gesture.second) {
        const double height = form.height() * landing / 999;
        const double across = radiusAt(form.outline, height) * (landing % 2 == 0 ? 1 : -1);
        const auto travel = [](int number) { return (number - 500) / 5.0; };
        paths.push_back({{across, height},
                         {across + travel(x1), height + travel(y1) / 2},
                         {across + travel(x1) + travel(x2), height + travel(y2)}});
    }
    WetClay clay(stroked(form, paths, static_cast<Tool>(gesture.first % 8), 2), {});
    if (const int extra = gesture.first / 8 % 16; extra < 4) {
        Form lipped = clay.form();
        lipped.lip = static_cast<Lip>(extra);
        clay.become(lipped);
    } else if (extra == 4) {
        return collapsed(clay.form(), 60, {});
    } else if (extra == 5) {
        return traced(clay.form(), testForms().at("vase").outline, paths.front());
    }
    return clay.form();
}

void checkForm(const Form& form, double lump)
{
    const ClaySettings limits;
    for (const Point point : form.outline)
        RC_ASSERT(point.radius >= limits.minRadius && point.radius <= limits.maxRadius);
    RC_ASSERT(form.height() >= limits.minHeight && form.height() <= limits.maxHeight);
    const std::vector<double> walls = form.walls();
    RC_ASSERT(walls.front() >= limits.minWall && std::ranges::min(walls) >= thinnestLip && form.wall <= limits.maxWall);
    RC_ASSERT(wallFault(form) == "");

    // Clay may be left out of the pot only when the wall cannot be thicker.
    const double clay = form.section().clayVolume();
    const double allowed = form.wallLimits.empty() ? limits.maxWall : std::ranges::max(form.wallLimits);
    const bool isThickest = form.wall == std::min(allowed, thickestWall(form.outline));
    RC_ASSERT(form.lump == lump);
    RC_ASSERT(clay < 1.001 * lump);
    RC_ASSERT(isThickest || clay > 0.999 * lump);

    const Pot pot{.form = form};
    RC_ASSERT(potFromJson(potToJson(pot)) == pot);
}

} // namespace

class RandomStrokesTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        if (!qEnvironmentVariableIsSet("RC_PARAMS"))
            qputenv("RC_PARAMS", "seed=1 max_success=40");
    }

    void everyStrokeLeavesASoundPot()
    {
        QVERIFY(rc::check([] {
            const Form start =
                startingCylinder({}, *rc::gen::element(LumpSize::Small, LumpSize::Medium, LumpSize::Large));
            PotHistory history({.form = start});
            for (const RandomGesture& gesture : *gestures()) {
                history.apply(Reshape{after(history.pot().form, gesture)});
                checkForm(history.pot().form, start.lump);
            }

            const Form last = history.pot().form;
            const Mesh mesh = meshOf(last);
            RC_ASSERT(shellFault(mesh) == "");
            RC_ASSERT(printMeshFault(last) == "");
            RC_ASSERT(std::abs(volumeOf(mesh) - last.section().clayVolume()) < 0.005 * start.lump);

            while (history.canUndo(UndoGroup::Shaping))
                history.undo(UndoGroup::Shaping);
            RC_ASSERT(history.pot().form == start);
            while (history.canRedo(UndoGroup::Shaping))
                history.redo(UndoGroup::Shaping);
            RC_ASSERT(history.pot().form == last);
        }));
    }
};

REGISTER_TEST(RandomStrokesTest)
#include "RandomStrokesTest.moc"
