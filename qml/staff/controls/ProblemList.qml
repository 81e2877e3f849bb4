pragma ComponentBehavior: Bound

import QtQuick
import Pottery.Ui

// Lines about what went wrong, a few at a time.
Column {
    id: root

    required property list<string> lines
    // For each line, whether it is only a warning.
    property list<bool> warnings
    property int size: 3

    spacing: Theme.gap

    Repeater {
        model: Math.min(root.size, root.lines.length - pager.first)

        Row {
            id: line

            required property int index

            spacing: Theme.gap

            Icon {
                name: "info"
                size: Theme.px(34)
                color: root.warnings[pager.first + line.index] ? Theme.quietText : Theme.alarm
            }

            // The cause comes last, so a long path loses its beginning.
            Label {
                readonly property string whole: root.lines[pager.first + line.index] ?? ""

                width: root.width - Theme.px(50)
                text: whole.length > 230 ? `…${whole.slice(-230)}` : whole
                font.pixelSize: Theme.px(22)
            }
        }
    }

    Pager {
        id: pager

        anchors.horizontalCenter: parent.horizontalCenter
        count: root.lines.length
        size: root.size
    }
}
