#include "support/Check.h"
#include "support/Phone.h"
#include "support/Register.h"
#include "support/Staff.h"

#include <QRegularExpression>

using namespace pottery;

namespace
{

constexpr int aLongWhile = 90'000;

Options sharingWith(const Nginx& nginx, const QTemporaryDir& root, const QString& publicAddress, const QString& start)
{
    const DataFolder folder(root.path());
    SettingsStore(folder).change({{"server", nginx.address()},
                                  {"server_user", testUser},
                                  {"public_address", publicAddress},
                                  {"museum_name", "City Museum of History"}});
    writeSecret(folder, testSecret);
    return {.dataDir = root.path(), .start = start};
}

void makeAndKeep(
    RunningKiosk& kiosk, const std::function<void()>& beforeKeeping = [] {})
{
    kiosk.drag({{0.56, 0.55, 0.61, 0.55}});
    kiosk.drag({{0.56, 0.36, 0.52, 0.36}});
    kiosk.tapEach({"toGlaze", "glaze-ge", "toKiln", "light", "skip", "save"});
    beforeKeeping();
    kiosk.tap("confirm");
    QTRY_COMPARE(kiosk.step(), "kept");
    QVERIFY(kiosk.awaitButton("another"));
}

void savePicture(const QImage& image, const QString& name)
{
    if (const QString folder = qEnvironmentVariable("POTTERY_SCREENS"); !folder.isEmpty())
        image.save(QString("%1/%2-%3.jpg").arg(folder, name, QTest::currentDataTag()));
}

} // namespace

class TakeHomeTest : public QObject
{
    Q_OBJECT

private slots:
    void withNoPublicAddressOrNoServerThereIsNoCode()
    {
        SKIP_WITHOUT("nginx");
        const Nginx nginx;
        const QTemporaryDir root;
        RunningKiosk kiosk(sharingWith(nginx, root, {}, "shape"));
        makeAndKeep(kiosk);
        QVERIFY(kiosk.visible("qrCode").isEmpty());
        kiosk.evaluate("Settings.set('public_address', Settings.values.server)");
        QCOMPARE(kiosk.visible("qrCode").size(), 1);
        kiosk.evaluate("Settings.set('server', '')");
        QVERIFY(kiosk.visible("qrCode").isEmpty());
    }

    void aPotFoundByItsCodeShowsItsQrCodeAgain()
    {
        SKIP_WITHOUT("nginx");
        SKIP_WITHOUT("zbarimg");
        const Nginx nginx;
        const QTemporaryDir root;
        const GalleryRecord kept =
            Gallery(DataFolder(root.path())).keep({.form = startingCylinder()}, {}, Visibility::Shown, 0).record;
        RunningKiosk kiosk(sharingWith(nginx, root, nginx.address(), "gallery"));
        const auto find = [&] {
            kiosk.tapEach({"back", "enterCode"});
            for (const QChar digit : kept.code)
                kiosk.tap(QString("digit-") + digit);
            kiosk.tap("enter");
            kiosk.awaitButton("useShape");
        };
        kiosk.tap("shelf-0");
        QVERIFY2(kiosk.awaitButton("useShape") && kiosk.visible("qrCode").isEmpty(), "It is another's.");
        find();
        QTRY_VERIFY_WITH_TIMEOUT(kiosk.shows("Scan this to take your pot home"), aLongWhile);
        QTRY_COMPARE(scan(kiosk), SharedGallery::linkTo(QUrl(nginx.address()), kept.id).toString());
        kiosk.evaluate(
            QString("root.gallery.setVisibility([root.gallery.find('%1')], GalleryShelf.Hidden)").arg(kept.code));
        find();
        QVERIFY2(kiosk.visible("qrCode").isEmpty(), "It has no page.");
    }

    void aHungServerHoldsUpNothingAndThePotReachesASecondKiosk()
    {
        SKIP_WITHOUT("nginx");
        Nginx nginx;
        Pot made;
        {
            const QTemporaryDir root;
            RunningKiosk kiosk(sharingWith(nginx, root, nginx.address(), "shape"));
            makeAndKeep(kiosk, [&] { nginx.freeze(true); });
            made = kiosk.pot();
            QVERIFY(kiosk.shows("still waiting to go up"));
            nginx.freeze(false);
            QTRY_VERIFY_WITH_TIMEOUT(kiosk.shows("Scan this to take your pot home"), aLongWhile);
            QTRY_VERIFY_WITH_TIMEOUT(
                !openTarget(nginx.server())->list("changes/0").filter(QRegularExpression("shown$")).isEmpty(),
                aLongWhile);
        }
        const QTemporaryDir root;
        RunningKiosk second(sharingWith(nginx, root, {}, "gallery"));
        QTRY_VERIFY_WITH_TIMEOUT(second.shows("1 pot"), aLongWhile);
        second.tap("shelf-0");
        QVERIFY(second.pot() == made);
    }

    void theCodeOpensThePotOnAPhone_data()
    {
        QTest::addColumn<QString>("words");
        QTest::newRow("en") << "You made this pot";
        QTest::newRow("zh_CN") << "这是你做的陶器";
    }
    void theCodeOpensThePotOnAPhone()
    {
        SKIP_WITHOUT("nginx");
        SKIP_WITHOUT("zbarimg");
        SKIP_WITHOUT("chromedriver");
        if (!SharedGallery::hasViewer())
            QSKIP("This build has no 3D viewer.");
        QFETCH(const QString, words);
        const Nginx nginx;
        QString link;
        {
            const QTemporaryDir root;
            RunningKiosk kiosk(sharingWith(nginx, root, nginx.address() + '/', "shape"));
            kiosk.speak(QTest::currentDataTag());
            makeAndKeep(kiosk);
            QTRY_VERIFY_WITH_TIMEOUT(kiosk.evaluate("root.sharing.linkWorks").toBool(), aLongWhile);
            savePicture(kiosk.window()->grabWindow(), "kiosk");
            link = scan(kiosk);
        }
        VERIFY_CONTAINS(link, QRegularExpression("/[0-9a-f]{32}/index.html$"));

        Phone phone;
        phone.open(link);
        QTRY_COMPARE_WITH_TIMEOUT(phone.evaluate("document.querySelector('model-viewer').modelIsVisible"), "true",
                                  aLongWhile);
        QVERIFY(phone.evaluate("document.querySelector('model-viewer').getDimensions().y").toDouble() > 0.1);
        VERIFY_CONTAINS(phone.evaluate("document.body.innerText"), words);
        QCOMPARE(phone.evaluate("document.documentElement.scrollWidth"), "390");
        QCOMPARE(phone.errors(), ""); // which a request to anywhere else would be
        savePicture(phone.screenshot(), "phone-top");
        phone.evaluate("scrollTo(0, 9999)");
        savePicture(phone.screenshot(), "phone-foot");

        QDir(nginx.files() + "/viewer").removeRecursively();
        Phone plain;
        plain.open(link);
        QCOMPARE(plain.evaluate("customElements.get('model-viewer')"), "undefined");
        QCOMPARE(plain.evaluate("[...document.images].map(image => image.naturalWidth > 0 && image.width > 300)"),
                 "true,true");
        savePicture(plain.screenshot(), "phone-plain");
    }
};

REGISTER_GUI_TEST(TakeHomeTest)
#include "TakeHomeTest.moc"
