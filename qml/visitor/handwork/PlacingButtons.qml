import QtQuick
import Pottery.Scene
import Pottery.Ui

// Turns the pot and, for those who cannot drag, moves and sizes the chosen thing.
Grid {
    id: root

    required property Builder builder
    required property bool offersShowing

    signal turned
    signal shown

    columns: Access.buttons ? 3 : offersShowing ? 2 : 1
    spacing: Theme.smallGap

    Tile {
        objectName: "partUp"
        visible: Access.buttons
        enabled: root.builder.hasChosen && root.builder.rises
        iconName: "band-up"
        text: qsTr("Up")
        onClicked: root.builder.adjust(8, 0, 1)
    }

    Tile {
        objectName: "partDown"
        visible: Access.buttons
        enabled: root.builder.hasChosen && root.builder.rises
        iconName: "band-down"
        text: qsTr("Down")
        onClicked: root.builder.adjust(-8, 0, 1)
    }

    Tile {
        objectName: "partRound"
        visible: Access.buttons
        enabled: root.builder.hasChosen && root.builder.tool !== Builder.Lid
        iconName: "move-round"
        text: qsTr("Along", "move it round the pot")
        onClicked: root.builder.adjust(0, -1 / 16, 1)
    }

    Tile {
        objectName: "bigger"
        visible: Access.buttons
        enabled: root.builder.hasChosen
        iconName: "wider"
        text: qsTr("Bigger")
        onClicked: root.builder.adjust(0, 0, 1.18)
    }

    Tile {
        objectName: "smaller"
        visible: Access.buttons
        enabled: root.builder.hasChosen
        iconName: "narrower"
        text: qsTr("Smaller")
        onClicked: root.builder.adjust(0, 0, 1 / 1.18)
    }

    Tile {
        objectName: "showPart"
        visible: root.offersShowing && !Access.buttons
        iconName: "fingertip"
        text: qsTranslate("ShapeScreen", "Show me")
        onClicked: root.shown()
    }

    Tile {
        objectName: "turnPot"
        iconName: "turn"
        text: qsTr("Turn", "the pot")
        onClicked: root.turned()
    }
}
