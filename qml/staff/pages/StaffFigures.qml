pragma ComponentBehavior: Bound

import QtQuick
import Pottery.Kiosk
import Pottery.Staff
import Pottery.Ui

// Charts of the counts.
StaffPage {
    id: root

    readonly property int news: door.reporter.revision
    readonly property list<string> kiosks: news >= 0 ? Array.from(door.statistics.kiosks()) : []
    // An id, or empty for all of them.
    property string kiosk

    function askForDays() {
        sheets.askForDays(period.first, period.last, (first, last) => {
            period.set(first, last);
            tab = -1;
        });
    }

    tabs: [qsTr("Week"), qsTr("Month"), qsTr("Year")]
    tab: 1
    actions: PillButton {
        objectName: "exportFigures"
        iconName: "export"
        text: qsTr("PDF and Excel")
        onClicked: root.sheets.carry(FileJobs.ReportFigures, text, [period.first, period.last, Languages.current, root.kiosk])
    }

    onTabChanged: {
        if (tab >= 0)
            period.fill([Period.Week, Period.Month, Period.Year][tab], "");
    }
    Component.onCompleted: door.reporter.reportToServer()

    component Measure: Series {
        id: measured

        readonly property int news: root.news

        statistics: root.door.statistics
        days: period.days
        lastDay: period.last
        kiosk: root.kiosk
        onNewsChanged: measured.refresh()
    }

    Period {
        id: period

        language: Languages.current
    }

    Row {
        id: choices

        width: parent.width
        spacing: Theme.gap

        PeriodStepper {
            key: "period"
            width: Theme.px(Theme.portrait ? 540 : 700)
            period: period
        }

        PillButton {
            objectName: "chooseDays"
            chosen: root.tab < 0
            iconOnly: Theme.portrait
            iconName: "calendar"
            text: qsTranslate("StaffGallery", "Dates")
            onClicked: root.askForDays()
        }

        PillButton {
            objectName: "nextKiosk"
            visible: root.kiosks.length > 1
            chosen: root.kiosk !== ""
            mostWidth: Theme.px(Theme.portrait ? 320 : 480)
            iconName: "screen"
            text: root.kiosk ? root.door.statistics.nameOf(root.kiosk).slice(0, 20) : qsTranslate("GroupList", "All kiosks")
            onClicked: root.kiosk = root.kiosks[Array.from(root.kiosks).indexOf(root.kiosk) + 1] ?? ""
        }
    }

    DayChart {
        id: visits

        anchors.top: choices.bottom
        anchors.topMargin: Theme.smallGap
        width: parent.width
        height: Theme.px(Theme.portrait ? 230 : 226)
        series: Measure {
            measure: "visits"
        }
    }

    Grid {
        id: grid

        readonly property real chartWidth: (width + spacing) / columns - spacing

        anchors.top: visits.bottom
        anchors.topMargin: Theme.px(12)
        width: parent.width
        columns: Theme.portrait ? 2 : 4
        spacing: Theme.px(40)
        rowSpacing: Theme.gap

        BarChart {
            width: grid.chartWidth
            title: qsTr("How far visitors got")
            names: [qsTr("Kneaded"), qsTr("Shaped"), qsTr("Glazed"), qsTr("Fired"), qsTr("Kept")]
            series: Measure {
                measure: "reached"
                order: ["knead", "shape", "glaze", "fire", "keep"]
            }
        }

        BarChart {
            width: grid.chartWidth
            title: qsTr("Minutes spent")
            names: Array.from(series.items).map(span => span.replace(" to ", "–").replace(" or more", "+").replace(/\d+/g, minutes => Theme.whole(Number(minutes))))
            series: Measure {
                measure: "minutes"
                order: ["0 to 1", "1 to 2", "2 to 3", "3 to 5", "5 to 10", "10 or more"]
            }
        }

        BarChart {
            width: grid.chartWidth
            title: qsTr("Languages")
            names: Array.from(series.items).map(code => Languages.nameOf(code))
            series: Measure {
                measure: "language"
            }
        }

        BarChart {
            width: grid.chartWidth
            title: qsTr("Glazes")
            names: Array.from(series.items).map(id => root.door.glazes.nameOf(id, Languages.current))
            series: Measure {
                measure: "glaze"
            }
        }
    }
}
