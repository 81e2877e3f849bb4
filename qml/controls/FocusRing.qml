import QtQuick
import Pottery.Ui

// A light ring with a dark one inside it, so that it shows on any button.
Rectangle {
    required property Pressable button

    objectName: "focusRing"
    parent: button
    anchors.fill: parent
    anchors.margins: -Theme.px(8)
    z: 10
    radius: (button?.radius ?? 0) + Theme.px(8)
    color: "transparent"
    border.color: Theme.darkness
    border.width: Theme.px(9)

    Rectangle {
        anchors.fill: parent
        radius: parent.radius
        color: "transparent"
        border.color: "white"
        border.width: Theme.px(6)
    }
}
