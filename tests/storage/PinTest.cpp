#include "storage/Pin.h"
#include "support/Check.h"
#include "support/Refusal.h"
#include "support/Register.h"

#include <QTemporaryDir>

using namespace pottery;

class PinTest : public QObject
{
    Q_OBJECT

private slots:
    void isStoredSaltedForItsOwnerAlone()
    {
        const QTemporaryDir root;
        const DataFolder folder(root.filePath("new"));
        QVERIFY(!Pin::isSet(folder));
        Pin::set(folder, "024681357902");
        const QString first = readText(folder.pinPath(), 1);
        QVERIFY(QFile::setPermissions(folder.pinPath(), QFile::permissions(folder.pinPath()) | QFile::ReadOther));
        Pin::set(folder, "024681357902");
        QVERIFY(first != readText(folder.pinPath(), 1) && !first.contains("024681357902"));
        QVERIFY(!QFile::permissions(folder.pinPath()).testAnyFlags(QFile::ReadGroup | QFile::ReadOther));
        QVERIFY(Pin(folder).matches("024681357902"));
        QVERIFY(!Pin(folder).matches("24681357902") && !Pin(folder).matches(""));
    }

    void aPinThatThePadCannotEnterIsRefused()
    {
        const QTemporaryDir root;
        const DataFolder folder(root.path());
        for (const char* digits : {"", "123", "1234567890123", "12a4", "١٢٣٤"})
            VERIFY_CONTAINS(refusalOf([&] { Pin::set(folder, digits); }), "4 to 12 digits");
        QVERIFY(!Pin::isSet(folder));
    }

    void theWaitGrowsToAQuarterOfAnHour()
    {
        QCOMPARE(Pin::secondsToWaitAfter(0), 0);
        for (int tries = 1; tries <= 11; ++tries)
            QVERIFY(Pin::secondsToWaitAfter(tries) > Pin::secondsToWaitAfter(tries - 1));
        QCOMPARE(Pin::secondsToWaitAfter(1000), 900);
    }

    void aDamagedFileStillCountsAsSet()
    {
        const QTemporaryDir root;
        const DataFolder folder(root.path());
        writeFile(folder.pinPath(), "");
        QVERIFY(Pin::isSet(folder));
        VERIFY_CONTAINS(refusalOf([&] { const Pin pin(folder); }), "pin.json");
    }
};

REGISTER_TEST(PinTest)
#include "PinTest.moc"
