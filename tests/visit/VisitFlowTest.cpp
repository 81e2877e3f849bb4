#include "visit/VisitFlow.h"
#include "support/Register.h"

#include <QMetaEnum>
#include <QRandomGenerator>
#include <QSet>
#include <QSignalSpy>

using namespace pottery;

namespace
{

using Step = VisitFlow::Step;
using Dialog = VisitFlow::Dialog;

/// A flow, and a stand-in for the pot that does as it is told and notes what should never be asked of it.
class Wheel : public QObject
{
public:
    struct Clay {
        bool isWorked = false;
        bool isFired = false;
        bool isVisitors = true;

        friend bool operator==(Clay, Clay) = default;
    };

    Wheel() : Wheel(Clay{}, {}) {}
    Wheel(Clay first, const SavedVisit& saved)
    {
        flow.settlingMs = 0;
        put(first);
        const auto replace = [this] {
            lostWork += (flow.browsing() || !clay.isVisitors ? aside : clay).isWorked && !isKept ? 1 : 0;
            put(aside = {});
            isKept = false;
        };
        connect(&flow, &VisitFlow::freshStartWanted, this, replace);
        connect(&flow, &VisitFlow::lumpWanted, this, replace);
        connect(&flow, &VisitFlow::pieceWanted, this, replace);
        connect(&flow, &VisitFlow::sameShapeWanted, this, replace);
        connect(&flow, &VisitFlow::firingWanted, this, [this] { put({true, true, clay.isVisitors}); });
        connect(&flow, &VisitFlow::savingWanted, this, [this] { published.append(clay); });
        connect(&flow, &VisitFlow::potPutAside, this, [this] { aside = clay; });
        connect(&flow, &VisitFlow::potTakenBack, this, [this] { put(aside); });
        connect(&flow, &VisitFlow::openingWanted, this, [this] {
            put({true, true, false});
            flow.potOpened();
        });
        connect(&flow, &VisitFlow::entered, this, [this](Step step) {
            isKept = isKept || step == Step::Kept;
            if (step == Step::Attract)
                put(aside = {});
        });
        flow.recall(saved);
    }

    void put(Clay next)
    {
        clay = next;
        flow.potHasWork = clay.isWorked;
    }

    /// Presses the main button of each step in turn, and lets the clay arrive.
    void goTo(Step goal)
    {
        flow.begin({}, VisitFlow::FirstPot::Missing, false);
        for (int presses = 0; flow.step() != goal && presses < 20; ++presses)
            flow.step() == Step::Centre ? flow.clayArrived() : flow.finish(flow.step());
        QCOMPARE(flow.step(), goal);
    }

    VisitFlow flow;
    Clay clay;
    Clay aside;
    bool isKept = false;
    int lostWork = 0;
    QList<Clay> published;
};

template <class Enum>
Enum anyOf(QRandomGenerator& random)
{
    return static_cast<Enum>(random.bounded(QMetaEnum::fromType<Enum>().keyCount()));
}

/// Any event at all, fitting or not. It returns the dialog that it answered, if that was the open one.
Dialog sendAnything(Wheel& wheel, QRandomGenerator& random)
{
    VisitFlow& flow = wheel.flow;
    const Dialog open = flow.dialog();
    const bool heads = random.bounded(2) == 0;
    const std::vector<std::function<void()>> events{
        [&] { flow.finish(flow.step()); },
        [&] { flow.finish(flow.step()); },
        [&] { flow.finish(flow.step()); },
        [&] { flow.finish(anyOf<Step>(random)); },
        [&] { flow.goBack(); },
        [&] { heads ? flow.showHandwork() : void(flow.potNeedsHandwork = !flow.potNeedsHandwork); },
        [&] { heads ? flow.startAgain() : flow.chooseLump(1); },
        [&] { heads ? flow.showPieces() : flow.showGallery(); },
        [&] { flow.choosePiece(heads ? "jar" : ""); },
        [&] { flow.choosePot("a.json"); },
        [&] { flow.open(anyOf<Dialog>(random)); },
        [&] { heads ? flow.clayArrived() : flow.kilnCooled(); },
        [&] { flow.savingEnded(heads ? "123456" : ""); },
        [&] { flow.setPaused(random.bounded(5) == 0); },
        [&] { flow.begin("shape", VisitFlow::FirstPot::Opened, heads); },
        [&] { random.bounded(6) == 0 ? (heads ? flow.abandon() : flow.reportProblem("full")) : void(); },
        [&] { flow.step() == Step::Shape ? wheel.put({.isWorked = true}) : void(); }};
    if (const size_t which = random.bounded(static_cast<int>(events.size()) + 4); which < events.size()) {
        events[which]();
        return Dialog::Closed;
    }
    const Dialog answered = random.bounded(4) > 0 ? open : anyOf<Dialog>(random);
    flow.answer(answered, heads);
    return answered == open && heads ? open : Dialog::Closed;
}

} // namespace

class VisitFlowTest : public QObject
{
    Q_OBJECT

private slots:
    void theMainButtonLeadsThroughTheStepsThatAreOffered()
    {
        for (const bool offers : {true, false}) {
            Wheel wheel;
            wheel.flow.offersKneading = wheel.flow.offersGlazing = offers;
            QStringList reached;
            connect(&wheel.flow, &VisitFlow::reached, this, [&](const QString& milestone) { reached << milestone; });
            wheel.goTo(Step::Admire);
            wheel.flow.finish(Step::Admire);
            wheel.flow.answer(Dialog::Keep, true);
            wheel.flow.savingEnded("123456");
            QCOMPARE(reached.join(' '), offers ? "knead shape glaze fire keep" : "shape fire keep");
            QCOMPARE(wheel.flow.code(), "123456");
        }
    }

    void aNewStepIgnoresTapsUntilItHasSettled()
    {
        QVERIFY(VisitFlow().settlingMs > 400);
        Wheel wheel;
        wheel.goTo(Step::Shape);
        wheel.flow.settlingMs = 20;
        wheel.flow.finish(Step::Shape);
        wheel.flow.finish(Step::Glaze);
        wheel.flow.goBack();
        QCOMPARE(wheel.flow.step(), Step::Glaze);
        QTRY_VERIFY(wheel.flow.settled());
        wheel.flow.finish(Step::Glaze);
        QCOMPARE(wheel.flow.step(), Step::Kiln);
    }

    void aProblemWaitsForTheOpenQuestion()
    {
        Wheel wheel;
        wheel.goTo(Step::Shape);
        wheel.flow.startAgain();
        wheel.flow.reportProblem("full");
        QCOMPARE(wheel.flow.dialog(), Dialog::StartAgain);
        wheel.flow.answer(Dialog::StartAgain, true);
        QVERIFY(wheel.flow.step() == Step::Knead && wheel.flow.dialog() == Dialog::Problem);
    }

    void aDraftComesBackOnlyToAStepThatFitsIt_data()
    {
        QTest::addColumn<QString>("saved");
        QTest::addColumn<bool>("isWorked");
        QTest::addColumn<bool>("isFired");
        QTest::addColumn<Step>("step");
        QTest::newRow("from 0.1.0") << "" << true << false << Step::Shape;
        QTest::newRow("from a later version") << "carve" << true << false << Step::Shape;
        QTest::newRow("unfired") << "admire" << true << false << Step::Shape;
        QTest::newRow("fired") << "knead" << true << true << Step::Admire;
        QTest::newRow("a plain cylinder at the kiln") << "kiln" << false << false << Step::Kiln;
        QTest::newRow("nothing to lose") << "knead" << false << false << Step::Attract;
    }
    void aDraftComesBackOnlyToAStepThatFitsIt()
    {
        QFETCH(const QString, saved);
        QFETCH(const bool, isWorked);
        QFETCH(const bool, isFired);
        Wheel wheel({isWorked, isFired}, {saved});
        wheel.flow.begin({}, VisitFlow::FirstPot::Draft, isFired);
        QTEST(wheel.flow.step(), "step");
        QCOMPARE(wheel.flow.dialog() == Dialog::Resume, wheel.flow.step() != Step::Attract);
    }

    void aChosenPieceComesBackAndGivesWayToALump()
    {
        Wheel wheel({}, {"knead", "gone"});
        wheel.flow.begin({}, VisitFlow::FirstPot::Draft, false);
        wheel.flow.answer(Dialog::Resume, true);
        QCOMPARE(wheel.flow.piece(), "gone");
        const QSignalSpy lumps(&wheel.flow, &VisitFlow::lumpWanted);
        wheel.flow.chooseLump(2);
        QVERIFY(lumps.size() == 1 && wheel.flow.piece().isEmpty());
    }

    void aVisitThatStaffEndLeavesNoChoicesBehind()
    {
        Wheel wheel;
        wheel.goTo(Step::Knead);
        wheel.flow.noteChoices("ja", {"contrast"});
        wheel.flow.setPaused(true);
        wheel.flow.setPaused(false);
        QVERIFY(wheel.flow.saved().language.isEmpty() && wheel.flow.saved().access.isEmpty());
    }

    void noSequenceOfEventsLosesOrPublishesWhatItShouldNot()
    {
        QSet<int> stepsSeen;
        qsizetype published = 0;
        for (quint32 seed = 0; seed < 64; ++seed) {
            QRandomGenerator random(seed);
            Wheel wheel;
            VisitFlow& flow = wheel.flow;
            flow.offersKneading = (seed & 1) == 0;
            flow.offersGlazing = (seed & 2) == 0;
            flow.offersKeeping = (seed & 4) == 0;
            flow.offersHandwork = (seed & 8) == 0;
            wheel.goTo(Step::Attract);
            for (int event = 0; event < 3000 && !QTest::currentTestFailed(); ++event) {
                const Step before = flow.step();
                const Dialog asked = flow.dialog();
                const bool wasWaitingForStaff = flow.paused() && flow.isDrafting();
                wheel.lostWork = 0;
                wheel.published.clear();
                const Dialog confirmed = sendAnything(wheel, random);
                const Step step = flow.step();
                const bool isQuestion = flow.dialog() >= Dialog::Resume && flow.dialog() <= Dialog::FindPot;
                stepsSeen.insert(static_cast<int>(step));
                published += wheel.published.size();

                QVERIFY2(wheel.lostWork == 0 || confirmed == Dialog::StartAgain, "Work was lost with no question.");
                QVERIFY(wheel.published.isEmpty() ||
                        (confirmed == Dialog::Keep && wheel.published == QList<Wheel::Clay>{{true, true, true}}));
                QVERIFY2(!isQuestion || step == before, "A question has outlasted its step.");
                QVERIFY2(!isQuestion || asked == Dialog::Closed || asked == flow.dialog(),
                         "A question replaced a dialog.");
                QVERIFY2(!wasWaitingForStaff || step != Step::Attract, "The pot did not wait.");
                QVERIFY(!flow.isDrafting() || (wheel.clay.isVisitors &&
                                               wheel.clay.isFired == (step >= Step::Firing && step != Step::Handwork)));
                QVERIFY(flow.offersKneading || (step != Step::Knead && step != Step::Centre));
                QVERIFY(flow.offersGlazing || step != Step::Glaze);
                QVERIFY(flow.offersHandwork || step != Step::Handwork);
                QVERIFY(flow.offersKeeping || step != Step::Saving);
                QVERIFY(flow.browsing() || flow.code().isEmpty() == (step != Step::Kept));
                QVERIFY(step != Step::Attract || flow.piece().isEmpty());
                if (flow.isDrafting() && wheel.clay.isWorked)
                    verifyRecovery(wheel);
            }
        }
        QCOMPARE(stepsSeen.size(), QMetaEnum::fromType<Step>().keyCount() - 1);
        QVERIFY(published > 100);
    }

private:
    static void verifyRecovery(const Wheel& wheel)
    {
        static const QMap<Step, Step> passing{
            {Step::Centre, Step::Shape}, {Step::Firing, Step::Admire}, {Step::Saving, Step::Admire}};
        const Step step = wheel.flow.step();
        Wheel again(wheel.clay, wheel.flow.saved());
        again.flow.offersKneading = wheel.flow.offersKneading;
        again.flow.begin({}, VisitFlow::FirstPot::Draft, wheel.clay.isFired);
        const Step opening = wheel.flow.offersKneading ? Step::Knead : Step::Shape;
        QCOMPARE(again.flow.step(), step == Step::Pick ? opening : passing.value(step, step));
        QCOMPARE(again.flow.piece(), wheel.flow.piece());
    }
};

REGISTER_TEST(VisitFlowTest)
#include "VisitFlowTest.moc"
