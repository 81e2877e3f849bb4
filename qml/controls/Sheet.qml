import QtQuick
import Pottery.Ui

// A question over a dimmed screen. Qt's Popup is avoided, because it loses touches before Qt 6.5.
Rectangle {
    id: root

    default property alias content: column.data
    property bool open
    property string title

    anchors.fill: parent
    color: Qt.alpha(Theme.darkness, 0.78)
    enabled: open
    opacity: open ? 1 : 0
    visible: opacity > 0

    // Keeps fingers from what lies behind.
    MultiPointTouchArea {
        anchors.fill: parent
    }

    Rectangle {
        anchors.horizontalCenter: parent.horizontalCenter
        y: Math.round((parent.height - height) * 0.62 + (1 - root.opacity) * Theme.px(40))
        width: column.width + Theme.px(128)
        height: column.height + Theme.px(112)
        radius: Theme.px(36)
        color: Theme.panel
        border.color: Theme.line
        border.width: Theme.hairline

        Column {
            id: column

            anchors.centerIn: parent
            spacing: Theme.px(32)

            Heading {
                anchors.horizontalCenter: parent.horizontalCenter
                text: root.title
                font.pixelSize: Theme.figureSize
            }
        }
    }

    Behavior on opacity {
        Fade {}
    }
}
