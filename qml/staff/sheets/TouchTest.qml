pragma ComponentBehavior: Bound

import QtQuick
import Pottery.Staff
import Pottery.Ui

// Rings every contact on the screen, and flags those that are stuck.
Rectangle {
    id: root

    required property TouchWatch watch
    readonly property bool modal: true

    color: Theme.darkness

    Binding {
        target: root.watch
        property: "announcing"
        value: true
        when: root.visible
    }

    // Keeps fingers from what lies behind.
    MultiPointTouchArea {
        anchors.fill: parent
    }

    Grid {
        anchors.fill: parent
        columns: 6

        Repeater {
            model: 36

            Rectangle {
                width: root.width / 6
                height: root.height / 6
                color: "transparent"
                border.color: Theme.panel
            }
        }
    }

    Column {
        anchors.centerIn: parent
        width: Theme.px(900)
        spacing: Theme.px(28)

        Heading {
            width: parent.width
            horizontalAlignment: Text.AlignHCenter
            text: qsTr("Contacts: %L1 · Stuck: %L2").arg(root.watch.live.length + root.watch.stuck.length).arg(root.watch.stuck.length)
            color: root.watch.stuck.length > 0 ? Theme.alarm : Theme.text
        }

        Label {
            width: parent.width
            horizontalAlignment: Text.AlignHCenter
            text: qsTr("A ring should follow each finger. A red ring has not moved for five seconds: if no finger is there, clean the glass and its frame.")
            color: Theme.quietText
        }

        PillButton {
            objectName: "close"
            anchors.horizontalCenter: parent.horizontalCenter
            primary: true
            iconName: "check"
            text: qsTr("OK")
            onClicked: root.visible = false
        }
    }

    FingerMarks {
        places: root.watch.live
        color: Theme.text
        size: Theme.px(130)
    }

    FingerMarks {
        places: root.watch.stuck
        color: Theme.alarm
        size: Theme.px(170)
    }
}
