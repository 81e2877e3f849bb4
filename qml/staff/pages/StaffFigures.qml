pragma ComponentBehavior: Bound

import QtQuick
import Pottery.Kiosk
import Pottery.Staff
import Pottery.Ui

// Charts of the counts.
StaffPage {
    id: root

    readonly property int days: [7, 30, 365][tab]

    tabs: [qsTr("Week"), qsTr("Month"), qsTr("Year")]
    tab: 1
    actions: PillButton {
        objectName: "exportFigures"
        iconName: "export"
        text: qsTr("Export for Excel")
        onClicked: root.sheets.carry(FileJobs.ExportFigures, text, [])
    }

    component Measure: Series {
        statistics: root.door.statistics
        days: root.days
    }

    DayChart {
        id: visits

        width: parent.width
        height: Theme.px(Theme.portrait ? 360 : 280)
        series: Measure {
            measure: "visits"
        }
    }

    Grid {
        id: grid

        readonly property real chartWidth: (width + spacing) / columns - spacing

        anchors.top: visits.bottom
        anchors.topMargin: Theme.px(24)
        width: parent.width
        columns: Theme.portrait ? 2 : 4
        spacing: Theme.px(40)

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
