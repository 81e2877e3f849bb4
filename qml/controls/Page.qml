import QtQuick
import Pottery.Ui

// One screen of the visit. It fades in over the stage, and keeps its heading and buttons where every screen has them.
Item {
    id: root

    required property bool active
    // The step's name in Chinese, shown in every language as an ornament.
    property string seal
    property string title
    property string advice
    // Buttons along the bottom: on the left beside the language, and on the right with the main one last.
    property alias aids: aidRow.data
    property alias actions: actionRow.data

    anchors.fill: parent
    enabled: active
    opacity: active ? 1 : 0
    visible: opacity > 0

    Column {
        x: Theme.margin
        y: Theme.px(70)
        width: Theme.px(500)
        spacing: Theme.px(8)

        Label {
            text: root.seal
            color: Theme.accent
            font.family: Theme.hanSerif
            font.pixelSize: Theme.px(36)
            font.letterSpacing: Theme.px(6)
        }

        Heading {
            width: parent.width
            text: root.title
        }

        Label {
            width: Theme.px(440)
            topPadding: Theme.px(6)
            text: root.advice
            color: Theme.quietText
            lineHeight: 1.15
        }
    }

    Row {
        id: aidRow

        anchors.bottom: actionRow.bottom
        x: Theme.margin + Theme.px(226) + Theme.gap
        spacing: Theme.gap
    }

    Row {
        id: actionRow

        anchors.right: parent.right
        anchors.bottom: parent.bottom
        anchors.rightMargin: Theme.margin
        anchors.bottomMargin: Theme.belowButtons
        spacing: Theme.gap
    }

    Behavior on opacity {
        Fade {}
    }
}
