#include "clay/Likeness.h"
#include "clay/Planner.h"
#include "formats/OutlineFile.h"
#include "formats/PotFile.h"
#include "support/Check.h"
#include "support/Geometry.h"
#include "support/Register.h"

#include "support/Pots.h"
#include <QDir>

using namespace pottery;

class RealVesselsTest : public QObject
{
    Q_OBJECT

private slots:
    void makesASoundPot_data()
    {
        if (!qEnvironmentVariableIsSet("POTTERY_OUTLINES"))
            QSKIP("Set POTTERY_OUTLINES to a folder of outline CSV files to try them all.");
        QTest::addColumn<QString>("path");
        const QFileInfoList files = QDir(qEnvironmentVariable("POTTERY_OUTLINES")).entryInfoList({"*.csv"});
        QVERIFY(!files.isEmpty());
        for (const QFileInfo& file : files)
            QTest::newRow(qPrintable(file.baseName())) << file.filePath();
    }
    void makesASoundPot()
    {
        QFETCH(const QString, path);
        const Outline traced = readOutline(path);
        const double height = 220 * traced.back().height / std::max(traced.back().height, 2 * widestRadius(traced));
        for (const double wall : {3, 6, 12}) {
            const Pot pot{.form = formOf(potOutline(traced, height), wall)};
            VERIFY_SOUND(wallFault(pot.form));
            const Mesh mesh = meshOf(pot.form, 64);
            VERIFY_SOUND(shellFault(mesh));
            VERIFY_NEAR(volumeOf(mesh) / pot.form.lump, 1, 0.007);
            QVERIFY(potFromJson(potToJson(pot)) == pot);
        }
    }

    void canBeThrownAndTraced_data()
    {
        QTest::addColumn<QString>("path");
        for (const QString& folder :
             {QFINDTESTDATA("../../resources/forms"), qEnvironmentVariable("POTTERY_OUTLINES")}) {
            for (const QFileInfo& file : folder.isEmpty() ? QFileInfoList() : QDir(folder).entryInfoList({"*.csv"}))
                QTest::newRow(qPrintable(file.baseName())) << file.filePath();
        }
    }
    void canBeThrownAndTraced()
    {
        QFETCH(const QString, path);
        const Outline traced = readOutline(path);
        const double atUsualSize =
            220 * traced.back().height / std::max(traced.back().height, 2 * widestRadius(traced));
        const bool hasNoSize = traced.back().height < potLimits::leastHeight;
        const Outline target = potOutline(traced, hasNoSize ? atUsualSize : traced.back().height);
        const Thrown thrown = throwToward(target);
        QVERIFY(thrown.gestures.size() <= 6);
        VERIFY_NEAR(overlap(thrown.form.outline, target), 1, 0.015);
        VERIFY_NEAR(rippleOf(thrown.form.outline, target), 0, 0.3);
        VERIFY_SOUND(wallFault(thrown.form));

        const Form start = startingCylinder({}, thrown.lump);
        for (unsigned seed = 0; seed < 6; ++seed) {
            const Form copy = pottery::traced(start, target, shakyTrace(target, seed));
            VERIFY_NEAR(likeness(overlap(copy.outline, target), overlap(start.outline, target)), 1, 0.1);
        }
    }
};

REGISTER_TEST(RealVesselsTest)
#include "RealVesselsTest.moc"
