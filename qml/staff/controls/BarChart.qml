pragma ComponentBehavior: Bound

import QtQuick
import Pottery.Staff
import Pottery.Ui

// The first few items of a series, as named bars.
Column {
    id: root

    required property Series series
    required property string title
    required property list<string> names

    spacing: Theme.px(4)

    Heading {
        width: parent.width
        height: Theme.px(52)
        maximumLineCount: 1
        text: root.title
        font.pixelSize: Theme.px(32)
    }

    Repeater {
        model: Math.min(6, root.series.counts.length)

        Item {
            id: bar

            required property int index
            readonly property int count: root.series.counts[index] ?? 0

            width: root.width
            height: Theme.px(64)

            FittedLabel {
                anchors.left: parent.left
                width: bar.width - figure.width - Theme.gap
                height: Theme.px(50)
                verticalAlignment: Text.AlignBottom
                elide: Text.ElideRight
                text: root.names[bar.index] ?? ""
                color: Theme.quietText
                font.pixelSize: Theme.px(22)
            }

            Label {
                id: figure

                anchors.right: parent.right
                y: Theme.px(50) - height
                text: Theme.whole(bar.count)
                font.pixelSize: Theme.px(22)
            }

            Meter {
                anchors.bottom: parent.bottom
                width: bar.width
                share: bar.count / Math.max(1, root.series.most)
            }
        }
    }
}
