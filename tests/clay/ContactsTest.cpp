#include "clay/Contacts.h"
#include "support/Check.h"
#include "support/Register.h"

#include <set>

using namespace pottery;

namespace
{

/// Clay that covers everything right of x = 100, and notes what is done to it.
struct Slab : Touchable {
    std::set<int> held;
    std::vector<Touch> drags;
    Vec2 takenAt;

    bool take(int finger, Vec2 at) override
    {
        takenAt = at;
        return at.x >= 100 && held.insert(finger).second;
    }
    void drag(std::span<const Touch> fingers) override { drags.insert(drags.end(), fingers.begin(), fingers.end()); }
    void letGo(int finger) override { held.erase(finger); }
};

struct Screen {
    Contacts contacts;
    Slab clay;

    void report(const std::vector<Touch>& touches) { contacts.update(touches, clay); }
};

} // namespace

class ContactsTest : public QObject
{
    Q_OBJECT

private slots:
    void aContactLeftOutLetsGo()
    {
        Screen screen;
        screen.report({{1, {200, 0}}, {2, {300, 0}}});
        screen.report({{2, {320, 0}}});
        QCOMPARE(screen.clay.held, std::set{2});
        QCOMPARE(screen.clay.drags.size(), 1);
    }

    void aLostReleaseLetsGoInTimeAndOthersWork()
    {
        Screen screen;
        screen.report({{1, {200, 0}}});
        screen.report({{1, {240, 0}}});
        screen.contacts.advance(Contacts::stuckAfter, screen.clay);
        QCOMPARE(screen.contacts.holding(), 0);
        screen.report({{1, {241, 0}}, {2, {300, 0}}});
        QCOMPARE(screen.clay.held, std::set{2});
        screen.report({{1, {260, 0}}}); // it was a patient finger after all
        QCOMPARE(screen.clay.held, std::set{1});
    }

    void aPhantomNeverDrags()
    {
        Screen screen;
        screen.report({{1, {200, 0}}});
        for (int i = 0; i < 10'000; ++i) {
            screen.report({{1, Vec2{200, 0} + Vec2{std::cos(i), std::sin(i)} * 2.99}});
            screen.contacts.advance(1, screen.clay);
        }
        QVERIFY(screen.clay.drags.empty());
        QCOMPARE(screen.contacts.holding(), 0);
    }

    void aPalmIsIgnoredEvenIfItShrinks()
    {
        Screen screen;
        screen.report({{1, {200, 0}}, {2, {300, 0}}});
        screen.report({{1, {200, 0}}, {2, {400, 0}, true}});
        screen.report({{1, {200, 0}}, {2, {500, 0}}});
        QCOMPARE(screen.clay.held, std::set{1});
        QVERIFY(screen.clay.drags.empty());
    }

    void theEleventhFingerIsIgnored()
    {
        Screen screen;
        std::vector<Touch> touches(11);
        for (const double y : {0, 50}) {
            for (int id = 0; id < 11; ++id)
                touches[id] = {id, {200.0 + id, y}};
            screen.report(touches);
        }
        QCOMPARE(screen.clay.drags.size(), 10);
        QVERIFY(!screen.clay.held.contains(10));
    }

    void slidingInTakesHoldAtTheEdge()
    {
        Screen screen;
        screen.report({{1, {20, 0}}});
        QVERIFY(screen.clay.held.empty());
        screen.report({{1, {300, 0}}});
        VERIFY_NEAR(screen.clay.takenAt.x, 100, 1);
        QCOMPARE(screen.clay.drags.size(), 1);
    }

    void anInterruptedFingerMustLiftFirst()
    {
        Screen screen;
        screen.report({{1, {200, 0}}});
        screen.contacts.interrupt(screen.clay);
        screen.report({{1, {300, 0}}});
        QVERIFY(screen.clay.held.empty());
        screen.report({});
        screen.report({{1, {300, 0}}});
        QCOMPARE(screen.clay.held, std::set{1});
    }
};

REGISTER_TEST(ContactsTest)
#include "ContactsTest.moc"
