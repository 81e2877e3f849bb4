pragma ComponentBehavior: Bound

import QtQuick
import Pottery.Staff
import Pottery.Ui

// A column for the visits of each day.
Item {
    id: root

    required property Series series
    readonly property int days: series.items.length

    Heading {
        anchors.left: parent.left
        width: 0.55 * parent.width
        maximumLineCount: 1
        text: qsTr("Visits: %L1").arg(root.series.total)
        font.pixelSize: Theme.px(32)
    }

    Caption {
        anchors.right: parent.right
        y: Theme.px(12)
        text: qsTr("Busiest day: %L1").arg(root.series.most)
    }

    Item {
        id: plot

        anchors.fill: parent
        anchors.topMargin: Theme.px(60)
        anchors.bottomMargin: Theme.px(44)

        Repeater {
            model: 3

            Rectangle {
                required property int index

                y: index * plot.height / 2
                width: plot.width
                height: Theme.hairline
                color: index === 2 ? Theme.line : Theme.control
            }
        }

        Repeater {
            model: root.series.counts

            Rectangle {
                required property int index
                required property int modelData

                anchors.left: plot.left
                anchors.leftMargin: (index + 0.14) * plot.width / root.days
                anchors.bottom: plot.bottom
                width: 0.72 * plot.width / root.days
                height: plot.height * modelData / Math.max(1, root.series.most)
                color: Theme.accent
            }
        }
    }

    Caption {
        anchors.left: parent.left
        anchors.bottom: parent.bottom
        text: root.series.items[0] ?? ""
    }

    Caption {
        anchors.right: parent.right
        anchors.bottom: parent.bottom
        text: root.series.items[root.days - 1] ?? ""
    }
}
