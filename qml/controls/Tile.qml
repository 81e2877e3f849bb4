import QtQuick
import Pottery.Ui

// An icon with a name under it. Children go in the icon's place.
Pressable {
    id: root

    default property alias picture: frame.data
    property string iconName
    // How many lines its name has room for.
    property int lines: 1

    implicitWidth: Theme.tileWidth
    implicitHeight: Math.max(Theme.px(112), Theme.controlSize)

    data: [
        Item {
            id: frame

            anchors.fill: parent
            anchors.topMargin: Theme.px(8)
            anchors.bottomMargin: root.height - name.y

            Icon {
                anchors.centerIn: parent
                name: root.iconName
                size: Math.min(Theme.px(72), 0.84 * frame.height)
                color: root.chosen ? Theme.accent : Theme.text
            }
        },
        FittedLabel {
            id: name

            anchors.bottom: parent.bottom
            anchors.bottomMargin: Theme.px(3)
            x: Theme.px(6)
            width: root.width - 2 * x
            height: Math.max(Theme.px(47), 1.42 * root.lines * Theme.captionSize)
            horizontalAlignment: Text.AlignHCenter
            verticalAlignment: Text.AlignVCenter
            text: root.text
            color: root.chosen ? Theme.accent : Theme.text
            font.pixelSize: Theme.captionSize
        }
    ]
}
