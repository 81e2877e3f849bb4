import QtQuick
import Pottery.Ui

Row {
    id: root

    required property bool canUndo
    required property bool canRedo

    signal undone
    signal redone

    anchors.right: parent.right
    spacing: Theme.smallGap

    PillButton {
        objectName: "undo"
        width: Theme.tileWidth
        iconOnly: true
        iconName: "undo"
        text: qsTr("Undo")
        enabled: root.canUndo
        onClicked: root.undone()
    }

    PillButton {
        objectName: "redo"
        width: Theme.tileWidth
        iconOnly: true
        iconName: "redo"
        text: qsTr("Redo")
        enabled: root.canRedo
        onClicked: root.redone()
    }
}
