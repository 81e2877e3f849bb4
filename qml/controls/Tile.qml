import QtQuick
import QtQuick.Templates as T
import Pottery.Ui

// One of several choices: a picture with a name under it. Children go in the picture's place.
T.AbstractButton {
    id: root

    default property alias picture: frame.data
    property bool chosen
    property bool compact

    implicitWidth: Theme.tileWidth
    implicitHeight: Theme.px(140)
    Accessible.name: text
    Accessible.checked: chosen

    background: Plate {
        radius: root.compact ? Theme.px(20) : Theme.cornerRadius
        down: root.down
        chosen: root.chosen
    }

    data: [
        Item {
            id: frame

            anchors.fill: parent
            anchors.topMargin: Theme.px(root.compact ? 8 : 14)
            anchors.bottomMargin: root.height - name.y
        },
        Caption {
            id: name

            anchors.bottom: parent.bottom
            anchors.bottomMargin: Theme.px(root.compact ? 8 : 14)
            x: Theme.px(4)
            width: root.width - 2 * x
            horizontalAlignment: Text.AlignHCenter
            text: root.text
            color: root.chosen ? Theme.accent : Theme.text
        }
    ]
}
