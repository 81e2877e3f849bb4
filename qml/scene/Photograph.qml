import QtQuick
import Pottery.Scene
import Pottery.Ui

// A still of a pot on its plinth.
Stage {
    id: root

    property string caption
    property string chineseCaption

    place: ClayTravel.Plinth
    mode: PotteryController.Watching
    running: false

    Component.onCompleted: {
        Theme.highQuality = true;
        Theme.windowSize = Qt.size(width, height);
    }

    Rectangle {
        anchors.bottom: parent.bottom
        width: root.width
        height: 0.17 * root.height
        visible: root.caption !== ""
        gradient: Gradient {
            GradientStop { position: 0; color: Qt.alpha(Theme.darkness, 0) }
            GradientStop { position: 0.5; color: Qt.alpha(Theme.darkness, 0.92) }
            GradientStop { position: 1; color: Theme.darkness }
        }

        Column {
            anchors.horizontalCenter: parent.horizontalCenter
            anchors.bottom: parent.bottom
            anchors.bottomMargin: 0.02 * root.height

            Label {
                anchors.horizontalCenter: parent.horizontalCenter
                text: root.chineseCaption
                font.family: Theme.hanSerif
                font.pixelSize: 0.045 * root.height
            }

            Caption {
                anchors.horizontalCenter: parent.horizontalCenter
                text: root.caption
                font.pixelSize: 0.034 * root.height
            }
        }
    }
}
