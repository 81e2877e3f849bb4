pragma ComponentBehavior: Bound

import QtQuick
import Pottery.Ui

// Where the visitor is in the visit.
Row {
    id: root

    // -1 outside the visit.
    required property int current
    readonly property list<string> names: [qsTr("Knead"), qsTr("Shape"), qsTr("Glaze"), qsTr("Fire"), qsTr("Keep")]

    spacing: Theme.px(10)
    opacity: current < 0 ? 0 : 1

    Repeater {
        model: root.names.length

        Column {
            id: step

            required property int index

            spacing: Theme.px(10)

            Caption {
                width: Math.max(implicitWidth, Theme.px(72))
                text: root.names[step.index]
                color: step.index === root.current ? Theme.text : Theme.quietText
            }

            Rectangle {
                width: parent.width
                height: Theme.px(4)
                color: Theme.line

                Rectangle {
                    width: step.index <= root.current ? parent.width : 0
                    height: parent.height
                    color: Theme.accent

                    Behavior on width {
                        Fade {}
                    }
                }
            }
        }
    }

    Behavior on opacity {
        Fade {}
    }
}
