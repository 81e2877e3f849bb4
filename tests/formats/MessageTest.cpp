#include "formats/Files.h"
#include "support/Check.h"
#include "support/Register.h"

#include <QTranslator>

using namespace pottery;

class MessageTest : public QObject
{
    Q_OBJECT

private slots:
    void isTranslatedWhenItIsShownWithAllThatItQuotes()
    {
        struct Reversing : QTranslator {
            [[nodiscard]] bool isEmpty() const override { return false; }
            QString translate(const char* context, const char* english, const char*, int) const override
            {
                return QByteArray(context) != "Here" ? QString() : QByteArray(english) == "cut" ? "kurz" : "%2, %1";
            }
        } translator;
        const Message message =
            "cut: " + Message::translate("Here", "%1 is %2").arg(7).arg(Message::translate("Here", "cut"));
        QCOMPARE(message.text(), "cut: 7 is cut");
        QCoreApplication::installTranslator(&translator);
        QCOMPARE(message.text(), "cut: kurz, 7");
    }

    void aUsersTextIsNeverAPattern()
    {
        QCOMPARE(("100%1 " + Message::translate("Here", "%1 in %2").arg("%2.json").arg("b%")).text(),
                 "100%1 %2.json in b%");
    }

    void anythingThrownHasOne()
    {
        QCOMPARE(messageOf(std::make_exception_ptr(FileError("a: is empty"))).text(), "a: is empty");
        VERIFY_CONTAINS(messageOf(std::make_exception_ptr(std::bad_alloc())).text(), "bad_alloc");
        QVERIFY(!messageOf(std::make_exception_ptr(7)).isEmpty());
    }
};

REGISTER_TEST(MessageTest)
#include "MessageTest.moc"
