pragma ComponentBehavior: Bound

import QtQuick
import Pottery.Kiosk
import Pottery.Ui

Page {
    id: root

    required property PieceShelf pieces
    property int current
    readonly property int first: current - current % shelves.places

    signal chosen(index: int)
    signal declined

    seal: qsTr("仿古")
    title: qsTr("Copy a piece")
    advice: qsTr("Touch a piece to read about it.")
    infoUnderHeading: true
    infoLimit: shelves.y

    info: PieceLabel {
        pieces: root.pieces
        index: root.current
    }
    extras: [
        PillButton {
            objectName: "ownShape"
            iconName: "hand"
            text: qsTr("My own shape")
            onClicked: root.declined()
        },
        PillButton {
            objectName: "morePieces"
            visible: root.pieces.count > shelves.places
            iconName: "shelf"
            text: qsTr("More pieces")
            onClicked: root.current = root.first + shelves.places < root.pieces.count ? root.first + shelves.places : 0
        }
    ]
    action: PillButton {
        objectName: "copyPiece"
        primary: true
        iconName: "next"
        text: qsTr("Copy this one")
        onClicked: root.chosen(root.current)
    }

    Shelves {
        id: shelves

        Repeater {
            model: shelves.places

            ShelfPlace {
                required property int index
                readonly property int number: root.first + index

                objectName: `piece-${index}`
                picture: root.visible && number < root.pieces.count ? `image://piece/${number}` : ""
                text: root.pieces.nameOf(number, Languages.current)
                chosen: root.current === number
                onClicked: root.current = number
            }
        }
    }
}
