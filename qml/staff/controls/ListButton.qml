import QtQuick
import Pottery.Ui

// An icon and a name, from the start of the line.
Pressable {
    id: root

    required property string iconName

    implicitHeight: Theme.controlSize

    Icon {
        id: icon

        anchors.left: parent.left
        anchors.leftMargin: Theme.px(22)
        anchors.verticalCenter: parent.verticalCenter
        name: root.iconName
        color: root.chosen ? Theme.accent : Theme.text
    }

    FittedLabel {
        anchors.left: icon.right
        anchors.right: parent.right
        anchors.margins: Theme.gap
        height: root.height
        verticalAlignment: Text.AlignVCenter
        wrapMode: Text.NoWrap
        maximumLineCount: 1
        elide: Text.ElideMiddle
        text: root.text
    }
}
