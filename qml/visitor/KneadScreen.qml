pragma ComponentBehavior: Bound

import QtQuick
import Pottery.Kiosk
import Pottery.Scene
import Pottery.Ui

Page {
    id: root

    required property Workpiece workpiece
    required property Block block
    required property PieceShelf pieces
    // The piece that is being copied, or -1.
    required property int piece

    // These are in the order of Workpiece.Lump, and of Workpiece.Body.
    readonly property list<string> sizeNames: [qsTr("Small"), qsTr("Medium"), qsTr("Large")]
    readonly property list<string> clayNames: [qsTr("Porcelain"), qsTr("Stoneware"), qsTr("Red earthenware")]

    signal finished
    signal galleryWanted
    signal piecesWanted

    seal: "揉泥"
    title: qsTr("Knead the clay")
    advice: block.roundness > 0.6 ? qsTr("Well kneaded! It is ready for the wheel.") : qsTr("Press it and push it. Kneading drives out the air.")

    aids: PillButton {
        objectName: "pieces"
        iconName: "pot"
        text: root.piece < 0 ? qsTr("Copy a piece") : qsTr("Another piece")
        onClicked: root.piecesWanted()
    }
    actions: [
        PillButton {
            objectName: "gallery"
            iconOnly: true
            iconName: "shelf"
            text: qsTr("Saved pots")
            onClicked: root.galleryWanted()
        },
        PillButton {
            objectName: "toWheel"
            primary: true
            iconName: "next"
            text: qsTr("To the wheel")
            onClicked: root.finished()
        }
    ]

    component Choice: Tile {
        id: choice

        property color clay
        property real side

        width: Theme.px(210)
        height: Theme.px(138)

        Icon {
            anchors.centerIn: parent
            name: "block"
            size: Theme.px(choice.side)
            color: choice.clay
        }
    }

    Tray {
        shown: true

        Repeater {
            model: root.clayNames.length

            Choice {
                required property int index

                objectName: `clay-${index}`
                text: root.clayNames[index]
                clay: Theme.slipColours[index]
                side: 76
                chosen: root.workpiece.body === index
                onClicked: root.workpiece.body = index
            }
        }
    }

    PieceLabel {
        anchors.right: parent.right
        anchors.rightMargin: Theme.margin
        y: Theme.px(190)
        width: Theme.px(300)
        visible: root.piece >= 0
        pieces: root.pieces
        index: root.piece
        tellsStory: false
    }

    Column {
        visible: root.piece < 0 // a piece decides the size
        anchors.right: parent.right
        anchors.bottom: parent.bottom
        anchors.rightMargin: Theme.margin
        anchors.bottomMargin: Theme.aboveButtons
        spacing: Theme.gap

        Repeater {
            model: root.sizeNames.length

            Choice {
                required property int index

                objectName: `lump-${index}`
                text: root.sizeNames[index]
                clay: Theme.slipColours[root.workpiece.body]
                side: 48 + 18 * index
                chosen: root.workpiece.lump === index
                onClicked: root.workpiece.startAgain(index)
            }
        }
    }
}
