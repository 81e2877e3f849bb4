import QtQuick
import Pottery.Ui

// A bar that is filled by a share, from 0 to 1.
Rectangle {
    id: root

    required property real share

    height: Theme.px(10)
    radius: height / 2
    color: Theme.line

    Rectangle {
        anchors.left: parent.left
        width: root.width * Math.min(1, root.share)
        height: root.height
        radius: root.radius
        color: Theme.accent
    }
}
