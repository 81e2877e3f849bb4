import QtQuick
import Pottery.Ui

// A name and what it means, with its controls at the end of the line.
Item {
    id: root

    default property alias controls: row.data
    required property string name
    property string meaning

    width: parent.width
    height: Theme.px(128)

    data: [
        Column {
            anchors.left: parent.left
            anchors.verticalCenter: parent.verticalCenter
            width: root.width - row.width - Theme.px(24)

            FittedLabel {
                width: parent.width
                maximumLineCount: root.meaning ? 1 : 2
                text: root.name
                font.pixelSize: Theme.px(28)
            }

            FittedLabel {
                visible: text !== ""
                width: parent.width
                lineHeight: 0.92
                text: root.meaning
                color: Theme.quietText
                font.pixelSize: Theme.px(22)
            }
        },
        Row {
            id: row

            anchors.right: parent.right
            anchors.verticalCenter: parent.verticalCenter
            spacing: Theme.smallGap
        },
        Rectangle {
            anchors.bottom: parent.bottom
            width: root.width
            height: Theme.hairline
            color: Theme.controlPressed
        }
    ]
}
