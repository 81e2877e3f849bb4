import QtQuick
import Pottery.Ui

// The kiosk asleep. It is never wholly black, so that if the clock is wrong, a visitor still sees that it can be woken.
Rectangle {
    id: root

    readonly property bool modal: true
    // It moves on each minute, so that it does not mark the screen.
    property int minutes

    objectName: "night"
    color: "black"

    // The touch that wakes it does nothing else.
    MultiPointTouchArea {
        anchors.fill: parent
    }

    Timer {
        interval: 60 * 1000
        repeat: true
        running: root.visible
        onTriggered: root.minutes = (root.minutes + 1) % 1000
    }

    Column {
        x: (root.width - width) * (0.5 + 0.3 * Math.sin(2.4 * root.minutes))
        y: (root.height - height) * (0.55 + 0.2 * Math.sin(1.1 * root.minutes))
        width: Theme.px(420)
        spacing: Theme.gap
        opacity: 0.62

        Icon {
            anchors.horizontalCenter: parent.horizontalCenter
            name: root.visible ? "fingertip" : ""
            size: Theme.px(110)
            color: Theme.accent
        }

        Label {
            width: parent.width
            horizontalAlignment: Text.AlignHCenter
            text: qsTranslate("AttractScreen", "Touch to begin")
        }
    }
}
