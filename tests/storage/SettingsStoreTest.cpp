#include "storage/SettingsStore.h"
#include "support/Check.h"
#include "support/FullDisk.h"
#include "support/Refusal.h"
#include "support/Register.h"

#include "formats/SettingsFile.h"
#include <QRandomGenerator>
#include <QTemporaryDir>

using namespace pottery;

namespace
{

struct Fixture {
    QTemporaryDir root;
    DataFolder folder{root.path()};
    SettingsStore store{folder};

    QStringList load(const QByteArray& text)
    {
        writeFile(folder.settingsPath(), json(text));
        return linesOf(store.load());
    }
    [[nodiscard]] QString text() const { return readText(folder.settingsPath(), 1); }
};

} // namespace

class SettingsStoreTest : public QObject
{
    Q_OBJECT

private slots:
    void theFirstPresetForChildrenGetsNoCollapsingPots()
    {
        const auto slumpingIn = [](const char* keys) {
            return settingsFromJson(json(keys)).values["slumping"].toString();
        };
        QCOMPARE(slumpingIn("{'reach_layers':85,'min_radius_mm':18,'max_wall_mm':14,'min_height_mm':40}"), "never");
        QCOMPARE(slumpingIn("{'reach_layers':85,'min_radius_mm':18,'max_wall_mm':14,'slumping':'always'}"), "always");
        QCOMPARE(slumpingIn("{'min_height_mm':40}"), "offered");
    }

    void aNewFolderGetsAFileOfEveryDefault()
    {
        Fixture kiosk;
        QCOMPARE(linesOf(kiosk.store.load()), QStringList());
        for (const SettingRule& rule : settingRules())
            VERIFY_CONTAINS(kiosk.text(), '"' + rule.key + '"');
        QCOMPARE(SettingsStore::inspect(kiosk.folder).values, usualSettings());
        QCOMPARE(kiosk.store.values()["retention_days"], 0);
    }

    void aBadValueFallsBackByItselfAndIsNamed_data()
    {
        QTest::addColumn<QByteArray>("entry");
        for (const char* entry :
             {"'idle_seconds': 2", "'idle_seconds': 'soon'", "'rotation': 45", "'accent': 'reddish'", "'approval': 7",
              "'quality': 'ultra'", "'retention_days': -1", "'glazes_off': {}", "'screen_inches': 500", "'wall_mm': 29",
              "'rotation': 90, 'ROTATION': 180"})
            QTest::newRow(entry) << QByteArray(entry);
    }
    void aBadValueFallsBackByItselfAndIsNamed()
    {
        QFETCH(const QByteArray, entry);
        const QString key = entry.split('\'')[1];
        Fixture kiosk;
        const QStringList problems = kiosk.load("{'museum_name': '博物馆', " + entry + '}');
        QCOMPARE(problems.size(), 1);
        VERIFY_CONTAINS(problems[0], "settings.json: " + key);
        QVariantMap expected = usualSettings();
        expected["museum_name"] = "博物馆";
        expected["wall_mm"] = key == "wall_mm" ? expected["max_wall_mm"] : expected["wall_mm"];
        QCOMPARE(kiosk.store.values(), expected);
    }

    void aChangeLastsAndKeepsWhatItDoesNotKnow()
    {
        Fixture kiosk;
        QCOMPARE(kiosk.load("{'later': {'a': [1]}, 'Idle_Seconds': 30, 'Accent': 'AABBCC'}"), QStringList());
        kiosk.store.change({{"idle_seconds", 45}});
        VERIFY_CONTAINS(kiosk.text().simplified(), json("'later': { 'a': [ 1 ] }"));
        const SettingsReading reading = SettingsStore::inspect(kiosk.folder);
        QCOMPARE(linesOf(reading.problems), QStringList());
        QCOMPARE(reading.values["idle_seconds"], 45);
        QCOMPARE(reading.values["accent"], "#aabbcc");
    }

    void anUnreadableFileGivesWayToTheLastGoodOneWithRetentionOff_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::newRow("cut") << QByteArray("{'rotation': 18");
        QTest::newRow("empty") << QByteArray();
        QTest::newRow("list") << QByteArray("[]");
        QTest::newRow("deep") << QByteArray(100'000, '[');
        QTest::newRow("huge") << "{}" + QByteArray(2'000'000, ' ');
    }
    void anUnreadableFileGivesWayToTheLastGoodOneWithRetentionOff()
    {
        QFETCH(const QByteArray, text);
        Fixture kiosk;
        kiosk.load("{'rotation': 90, 'retention_days': 30}");
        kiosk.store = SettingsStore(kiosk.folder);
        VERIFY_CONTAINS(kiosk.load(text).join('\n'), "It was moved to");
        QCOMPARE(kiosk.store.values()["rotation"], 90);
        QCOMPARE(kiosk.store.values()["retention_days"], 0);
        QCOMPARE(SettingsStore::inspect(kiosk.folder).values, kiosk.store.values());
        const QFileInfo aside = QDir(kiosk.root.filePath("damaged")).entryInfoList(QDir::Files).value(0);
        QCOMPARE(readBytes(aside.filePath(), 9), json(text));
    }

    void aFailedWriteKeepsTheOldFileAndSaysSo()
    {
        Fixture kiosk;
        kiosk.load("{'rotation': 90}");
        const auto changeOnFullDisk = [&] {
            const FullDisk full;
            kiosk.store.change({{"rotation", 180}});
        };
        VERIFY_CONTAINS(refusalOf(changeOnFullDisk), "cannot be written");
        QCOMPARE(kiosk.store.values()["rotation"], 90);
        QCOMPARE(kiosk.text(), json("{'rotation': 90}"));
    }

    void nonsenseCannotBeSet()
    {
        Fixture kiosk;
        kiosk.store.load();
        for (const QVariantMap& change : QList<QVariantMap>{{{"min_radius_mm", 70}},
                                                            {{"max_height_mm", 100}},
                                                            {{"min_wall_mm", 8}, {"max_wall_mm", 7}},
                                                            {{"reach_layers", 300}},
                                                            {{"idle_seconds", 0}}}) {
            QVERIFY(!kiosk.store.allows(change));
            VERIFY_CONTAINS(refusalOf([&] { kiosk.store.change(change); }), " is used");
        }
        QCOMPARE(SettingsStore::inspect(kiosk.folder).values, usualSettings());
        for (const QVariantMap& preset : clayPresets())
            QVERIFY(kiosk.store.allows(preset));
    }

    void whateverTheFileSaysThereIsAPotWithAWall()
    {
        QRandomGenerator random(7);
        for (int trial = 0; trial < 200; ++trial) {
            QVariantMap values;
            for (const QString& key : valuesOf({}).keys()) {
                const SettingRule& rule = *settingRule(key);
                values[key] = rule.least + (rule.most - rule.least) * std::pow(random.generateDouble(), 3);
            }
            const QString text = withSettings("{}", values);
            const ClaySettings clay = claySettingsOf(settingsFromJson(text).values);
            QVERIFY2(settingsFromJson(withSettings("{}", valuesOf(clay))).problems.isEmpty(), qPrintable(text));
            const Form form = startingCylinder(clay);
            QVERIFY2(form.height() >= clay.minHeight - 1e-6 && form.height() <= clay.maxHeight + 1e-6 &&
                         form.wall >= clay.minWall && form.wall <= form.outline.back().radius / 2 + 1e-6,
                     qPrintable(text));
        }
    }
};

REGISTER_TEST(SettingsStoreTest)
#include "SettingsStoreTest.moc"
