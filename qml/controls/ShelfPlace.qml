import QtQuick
import QtQuick.Templates as T
import Pottery.Ui

// One place on a lit shelf, with the picture of a pot on it.
T.AbstractButton {
    id: root

    // Empty for an empty place.
    required property string picture
    property bool chosen

    implicitWidth: Theme.px(300)
    implicitHeight: Theme.px(350)
    enabled: picture !== ""
    Accessible.name: text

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
        anchors.bottomMargin: Theme.px(root.down ? 30 : 22)
        size: Theme.px(264)
        source: root.picture
    }
}
