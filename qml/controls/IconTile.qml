import QtQuick
import Pottery.Ui

Tile {
    id: root

    required property string iconName

    Icon {
        anchors.centerIn: parent
        name: root.iconName
        size: Theme.px(64)
        color: root.chosen ? Theme.accent : Theme.text
    }
}
