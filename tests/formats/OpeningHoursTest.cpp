#include "formats/OpeningHours.h"
#include "formats/SettingsFile.h"
#include "support/Check.h"
#include "support/Refusal.h"
#include "support/Register.h"

using namespace pottery;

class OpeningHoursTest : public QObject
{
    Q_OBJECT

private slots:
    void hoursAreReadAsPeopleTypeThem()
    {
        for (const char* text :
             {"09:30-17:00", " 9:30 – 17:00 ", "9.30-17", "9h30 - 17h", "9:30am to 5 PM", "9:30~17:00"})
            QCOMPARE(DayHours::from(text).text(), "09:30-17:00");
        QCOMPARE(DayHours::from("12pm-12am").text(), "12:00-00:00");
        QCOMPARE(DayHours::from("0-24").text(), "00:00-24:00");
        QVERIFY(DayHours::from("Closed").isClosed());
        for (const char* text : {"", "9", "9-5", "9-9", "9-25", "9:60-17", "13pm-2pm", "24-3", "open", "9-17 daily"})
            VERIFY_CONTAINS(refusalOf([&] { std::ignore = DayHours::from(text); }), "must be hours such as");
    }

    void whatIsWrittenIsReadBack()
    {
        for (int opens = 0; opens < DayHours::wholeDay; opens += 45) {
            for (int closes = 15; closes <= DayHours::wholeDay; closes += 15) {
                const QString text = DayHours{opens, closes}.text();
                QCOMPARE(DayHours::from(text).text(), text);
            }
        }
    }

    void aLateNightRunsIntoAClosedDay()
    {
        const SettingsReading reading =
            settingsFromJson(json("{'hours_sunday': '18-01:30', 'Hours_Monday': 'closed', 'hours_tuesday': '10-5'}"));
        QCOMPARE(reading.problems.size(), 1);
        VERIFY_CONTAINS(reading.problems[0].text(), "hours_tuesday");
        const QDate sunday(2027, 3, 7);
        const auto isOpen = [&](int later, int hour, int minute) {
            return isOpenAt({sunday.addDays(later), {hour, minute}}, reading.values);
        };
        QVERIFY(!isOpen(0, 1, 0) && !isOpen(0, 17, 59) && isOpen(0, 18, 0) && isOpen(1, 1, 29));
        QVERIFY(!isOpen(1, 1, 30) && !isOpen(1, 12, 0) && isOpen(2, 9, 0) && !isOpen(2, 18, 0));
    }
};

REGISTER_TEST(OpeningHoursTest)
#include "OpeningHoursTest.moc"
