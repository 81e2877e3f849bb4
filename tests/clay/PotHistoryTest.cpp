#include "clay/PotHistory.h"
#include "clay/Mirrors.h"
#include "clay/Tools.h"
#include "support/Register.h"

#include <QRandomGenerator>

using namespace pottery;

namespace
{

Form formOfRadius(double radius)
{
    return formOf(cylinder(radius, 100, 2), 5);
}

/// A kind of edit that the program does not have.
struct Reseed {
    static constexpr UndoGroup group = UndoGroup::Shaping;
    std::uint32_t seed;

    void swapWith(Pot& pot) { std::swap(seed, pot.seed); }
};

enum class Tools { Hand, Fingertip, Edge, Sponge };
enum class SameTools { Hand, Fingertip, Edge, Sponge };
enum class SwappedTools { Hand, Edge, Fingertip, Sponge };
enum class FewerTools { Hand, Fingertip, Edge };
static_assert(mirrors<SameTools, Tools>() && !mirrors<SwappedTools, Tools>() && !mirrors<FewerTools, Tools>());
static_assert(!mirrors<Tools, FewerTools>() && mirrors<Tools, FewerTools>("Sponge"));

} // namespace

class PotHistoryTest : public QObject
{
    Q_OBJECT

private slots:
    void eachGroupIsUndoneAsIfItWereAlone()
    {
        struct Alone {
            UndoGroup group;
            std::vector<int> values{20};
            size_t at = 0;
        };
        const auto dipOf = [](int value) { return Decoration{.dip = Dip{.downTo = value / 100.0}}; };
        PotHistory history({.form = formOfRadius(20), .decoration = dipOf(20)});
        std::array groups{Alone{UndoGroup::Shaping}, Alone{UndoGroup::Decorating}};
        QRandomGenerator random(15);
        for (int action = 0; action < 600; ++action) {
            auto& [group, values, at] = groups.at(random.bounded(2));
            const int value = random.bounded(20, 24);
            if (const int kind = random.bounded(3); kind == 0) {
                history.undo(group);
                at -= at > 0 ? 1 : 0;
            } else if (kind == 1) {
                history.redo(group);
                at += at + 1 < values.size() ? 1 : 0;
            } else {
                group == UndoGroup::Shaping ? history.apply(Reshape{formOfRadius(value)})
                                            : history.apply(Decorate{dipOf(value)});
                if (value != values[at]) {
                    values.resize(++at);
                    values.push_back(value);
                }
            }
            QCOMPARE(history.canUndo(group), at > 0);
            QCOMPARE(history.canRedo(group), at + 1 < values.size());
            QVERIFY(history.pot().form == formOfRadius(groups[0].values[groups[0].at]));
            QVERIFY(history.pot().decoration == dipOf(groups[1].values[groups[1].at]));
            QVERIFY(history.section().points == history.pot().form.section().points);
        }
    }

    void theOldestStepsOfAGroupAreForgottenAndNoOthers()
    {
        PotHistory history;
        history.apply(Decorate{{.dip = Dip{}}});
        for (std::uint32_t seed = 1; seed <= 1000; ++seed)
            history.apply(Reseed{seed});
        while (history.canUndo(Reseed::group))
            history.undo(Reseed::group);
        QCOMPARE(history.pot().seed, 1000U - PotHistory::mostSteps);
        QVERIFY(history.canUndo(UndoGroup::Decorating));
    }

    void theClayAndTheFiringAreNotUndone()
    {
        PotHistory history;
        history.apply(Reshape{formOfRadius(30)});
        history.apply(ChangeClay{ClayBody::Porcelain});
        history.apply(Fire{Atmosphere::Oxidation});
        for (const UndoGroup group : {UndoGroup::None, UndoGroup::Shaping, UndoGroup::Decorating})
            history.undo(group);
        QVERIFY(history.pot() ==
                (Pot{.form = startingCylinder(), .body = ClayBody::Porcelain, .firing = Atmosphere::Oxidation}));
    }
};

REGISTER_TEST(PotHistoryTest)
#include "PotHistoryTest.moc"
