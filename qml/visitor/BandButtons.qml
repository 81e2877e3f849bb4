import QtQuick
import Pottery.Scene
import Pottery.Ui

// Moves the hoop that marks which band of the wall the other buttons work on.
Grid {
    id: root

    required property BandTool bands

    spacing: Theme.smallGap

    Tile {
        objectName: "bandUp"
        iconName: "band-up"
        text: qsTr("Ring up")
        onClicked: ++root.bands.current
    }

    Tile {
        objectName: "bandDown"
        iconName: "band-down"
        text: qsTr("Ring down")
        onClicked: --root.bands.current
    }
}
