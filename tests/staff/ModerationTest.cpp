#include "storage/Gallery.h"
#include "support/Check.h"
#include "support/Glazed.h"
#include "support/Register.h"
#include "support/Staff.h"

using namespace pottery;

class ModerationTest : public QObject
{
    Q_OBJECT

private slots:
    void aQueueIsClearedWithOneTapAPot()
    {
        const QTemporaryDir root;
        Gallery gallery{DataFolder(root.path())};
        QList<Gallery::Entry> queue;
        for (const char* glaze : {"jun", "ge", "ding"})
            queue.prepend(gallery.keep(sampleOf(shipped(glaze)), {}, Visibility::Waiting, 0));
        RunningKiosk kiosk({.dataDir = root.path()});
        kiosk.callStaff("Gallery");
        kiosk.tap("inspect");
        QVERIFY(kiosk.awaitButton("showPot") && kiosk.visible("side-2").front()->implicitWidth() > 100);
        auto* turned = kiosk.visible("preview").front()->findChild<PotteryController*>();
        const double angle = turned->wheelAngle();
        const QPointF pot = kiosk.placeOf(*kiosk.visible("preview").front());
        kiosk.drag({{pot, pot + QPointF(0.05, 0)}});
        QVERIFY(turned->wheelAngle() != angle);

        // One that comes meanwhile does not take the place of the one that is being looked at.
        const QString late = gallery.keep(sampleOf(shipped("ru")), {}, Visibility::Waiting, 0).path;
        kiosk.evaluate("root.gallery.changed()");
        kiosk.tap("showPot");
        QCOMPARE(gallery.index().at(late).value().record.visibility, Visibility::Waiting);
        kiosk.tapEach({"showPot", "hidePot", "featurePot"});
        QTRY_VERIFY(kiosk.visible("closeInspector").isEmpty());
        for (int i = 0; const Visibility decided : {Visibility::Shown, Visibility::Hidden, Visibility::Featured})
            QCOMPARE(gallery.index().at(queue[i++].path).value().record.visibility, decided);
    }

    void potsAreFoundByCodeAndByDay()
    {
        const QTemporaryDir root;
        Gallery gallery{DataFolder(root.path())};
        const QDate first = QDate::currentDate().addDays(1 - QDate::currentDate().day()).addMonths(-1);
        QStringList codes;
        for (const QDateTime& time : {first.endOfDay(), first.addDays(1).startOfDay(), first.addDays(2).endOfDay(),
                                      first.addDays(3).startOfDay()})
            codes << gallery
                         .keep(sampleOf(shipped("jun")), {}, codes.isEmpty() ? Visibility::Hidden : Visibility::Shown,
                               time.toMSecsSinceEpoch())
                         .record.code;
        RunningKiosk kiosk({.dataDir = root.path()});
        const auto onShow = [&] {
            return QStringList(codes).removeIf([&](const QString& code) { return kiosk.shows(code); });
        };
        kiosk.callStaff("Gallery");
        kiosk.tapEach({"filterDays", "month-less", "day-3", "day-2", "confirm"});
        QVERIFY(onShow() == 2 && kiosk.shows(codes[1]) && kiosk.shows(codes[2]));
        kiosk.tapEach({"clearFilter", "searchCode"});
        for (const QChar digit : codes[0])
            kiosk.tap(QString("digit-") + digit);
        kiosk.tapEach({"enter", "pot-0", "show"});
        QCOMPARE(gallery.index().count(Visibility::Hidden), 0);
    }
};

REGISTER_GUI_TEST(ModerationTest)
#include "ModerationTest.moc"
