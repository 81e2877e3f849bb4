import QtQuick
import Pottery.Ui

// One place on a lit shelf, with the picture of a pot on it.
Pressable {
    id: root

    // Empty for an empty place.
    required property string picture
    property bool starred

    implicitWidth: Theme.px(Theme.portrait ? 330 : 304)
    implicitHeight: Theme.px(324)
    radius: Theme.px(6)
    enabled: picture !== ""
    opacity: 1

    background: Rectangle {
        gradient: Gradient {
            GradientStop { position: 0; color: "transparent" }
            GradientStop { position: 0.84; color: root.chosen ? "#7a6242" : Theme.controlPressed }
            GradientStop { position: 0.845; color: root.chosen ? "#8a6f4b" : "#4c4238" }
            GradientStop { position: 0.955; color: root.chosen ? Theme.accent : "#6c5d4e" }
            GradientStop { position: 0.96; color: Theme.control }
            GradientStop { position: 1; color: Theme.panel }
        }
    }

    Picture {
        anchors.horizontalCenter: parent.horizontalCenter
        anchors.bottom: parent.bottom
        anchors.bottomMargin: root.height * (root.down ? 0.09 : 0.065)
        size: 0.83 * Math.min(root.width, root.height)
        source: root.picture
    }

    Icon {
        anchors.right: parent.right
        anchors.rightMargin: Theme.px(12)
        y: Theme.px(24)
        visible: root.starred
        name: "star"
        color: Theme.accent
    }
}
