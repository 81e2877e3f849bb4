import QtQuick
import Pottery.Scene
import Pottery.Ui

// How like the piece the pot is.
Column {
    id: root

    required property GhostPotter ghost

    width: parent.width
    spacing: Theme.px(6)

    Figure {
        objectName: "likeness"
        width: root.width
        name: qsTr("Likeness")
        value: 100 * root.ghost.likeness
        decimals: 0
        unit: "%"
        stressed: true
    }

    Meter {
        width: root.width
        share: root.ghost.likeness
    }
}
