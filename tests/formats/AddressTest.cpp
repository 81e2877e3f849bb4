#include "formats/Address.h"
#include "formats/SettingsFile.h"
#include "support/Check.h"
#include "support/Refusal.h"
#include "support/Register.h"

using namespace pottery;

class AddressTest : public QObject
{
    Q_OBJECT

private slots:
    void isReadAsPeopleTypeIt()
    {
        using Kind = Address::Kind;
        for (const auto& [text, kind, url] : QList<std::tuple<QString, Kind, QString>>{
                 {"HTTPS://Museum.example/pots/", Kind::WebDav, "https://museum.example/pots"},
                 {"http://museum.example/", Kind::WebDav, "http://museum.example"},
                 {"https://museum.example/a@b/our pots", Kind::WebDav, "https://museum.example/a@b/our%20pots"},
                 {"S3+https://museum.example:9000/bucket/", Kind::S3, "https://museum.example:9000/bucket"},
                 {"s3+https://pots.s3.amazonaws.com/hall", Kind::S3, "https://pots.s3.amazonaws.com/hall"},
                 {"s3+https://oss-pots.oss-cn-hangzhou.aliyuncs.com/", Kind::S3,
                  "https://oss-pots.oss-cn-hangzhou.aliyuncs.com"},
                 {"/mnt/pots/", Kind::Folder, "file:///mnt/pots"},
                 {"file:///mnt/pots", Kind::Folder, "file:///mnt/pots"}}) {
            QCOMPARE(addressFrom(text).kind, kind);
            QCOMPARE(addressFrom(text).url.toEncoded(), url);
        }
    }

    void aWrongOneIsRefusedAndNotQuoted()
    {
        for (const char* text : {"museum.example/hush", "ftp://museum.example/hush", "s3+https://hush.example",
                                 "s3+https://s3.hush.example", "s3+http://127.0.0.1:9000", "https://",
                                 "https://me:hu/sh@museum.example", ":/hush"})
            VERIFY_CONTAINS(refusalOf([&] { addressFrom(text); }), "must be an address such as");
        const SettingsReading reading =
            settingsFromJson(json("{'server': 'https://me:hush@museum.example', 'public_address': '/mnt/hush'}"));
        QCOMPARE(reading.values, usualSettings());
        QCOMPARE(reading.problems.size(), 2);
        VERIFY_CONTAINS(linesOf(reading.problems)[0], "server must not have a user name or a password");
        QVERIFY(!linesOf(reading.problems).join(' ').contains("hush"));
    }
};

REGISTER_TEST(AddressTest)
#include "AddressTest.moc"
