import QtQuick
import Pottery.Scene
import Pottery.Ui

// How like the piece the pot is.
Column {
    id: root

    required property GhostPotter ghost
    // Of the thrown body alone.
    property bool ofForm
    readonly property real share: ofForm ? ghost.formLikeness : ghost.likeness

    width: parent.width
    spacing: Theme.px(6)

    Figure {
        objectName: "likeness"
        width: root.width
        name: qsTr("Likeness")
        value: 100 * root.share
        decimals: 0
        unit: "%"
        stressed: true
    }

    Meter {
        width: root.width
        share: root.share
    }
}
