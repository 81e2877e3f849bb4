import QtQuick
import Pottery.Kiosk
import Pottery.Scene
import Pottery.Ui

// The fired pot with its label, before and after it is kept.
Page {
    id: root

    required property Workpiece workpiece
    required property GlazeShelf glazes
    required property Pose pose
    required property GhostPotter ghost
    required property PieceShelf pieces
    // The piece that was copied, or -1.
    required property int piece
    required property bool kept
    readonly property real size: 1 - workpiece.shrinkage

    signal keepWanted
    signal restartWanted
    signal galleryWanted

    seal: "珍藏"
    title: kept ? qsTr("On the shelf") : qsTr("Out of the kiln")
    advice: piece >= 0 ? qsTr("Yours is on the right. It has shrunk in the fire.") : qsTr("Drag to turn it and tilt it. Spread two fingers to look closer.")

    aids: PillButton {
        objectName: "discard"
        visible: !root.kept
        iconOnly: true
        iconName: "restart"
        text: qsTr("Start again")
        onClicked: root.restartWanted()
    }
    actions: [
        PillButton {
            objectName: "keptGallery"
            visible: root.kept
            iconName: "shelf"
            text: qsTr("Saved pots")
            onClicked: root.galleryWanted()
        },
        PillButton {
            objectName: root.kept ? "another" : "save"
            primary: true
            iconName: root.kept ? "next" : "check"
            text: root.kept ? qsTr("Make another") : qsTr("Keep my pot")
            onClicked: root.kept ? root.restartWanted() : root.keepWanted()
        }
    ]

    PieceLabel {
        x: Theme.margin
        y: Theme.px(330)
        width: Theme.px(350)
        visible: root.piece >= 0
        pieces: root.pieces
        index: root.piece
        tellsStory: false
    }

    Likeness {
        anchors.right: parent.right
        anchors.rightMargin: Theme.margin
        y: Theme.px(166)
        visible: root.piece >= 0
        ghost: root.ghost
    }

    Tray {
        shown: true

        IconTile {
            objectName: "zoom"
            iconName: "zoom"
            text: qsTr("Closer")
            chosen: root.pose.zoomGoal > 1.2
            onClicked: root.pose.set(root.pose.tiltGoal, chosen ? 1 : 1.9)
        }

        Row {
            spacing: Theme.gap

            IconTile {
                objectName: "lookInside"
                iconName: "inside"
                text: qsTr("Inside")
                chosen: root.pose.tiltGoal > 25
                onClicked: root.pose.set(chosen ? 0 : 55, root.pose.zoomGoal)
            }

            IconTile {
                objectName: "lookUnder"
                iconName: "mark"
                text: qsTr("Base")
                chosen: root.pose.tiltGoal < -50
                onClicked: root.pose.set(chosen ? 0 : -95, root.pose.zoomGoal)
            }
        }
    }

    // It keeps the label readable when the pot is brought close behind it.
    Rectangle {
        anchors.fill: label
        anchors.margins: -Theme.px(28)
        radius: Theme.px(6)
        color: Qt.alpha(Theme.panel, 0.92)
        border.color: Theme.line
        border.width: Theme.hairline
    }

    WareLabel {
        id: label

        anchors.rightMargin: Theme.margin + Theme.px(28)
        y: root.height - height - Theme.aboveButtons - Theme.px(28)
        width: Theme.px(372)
        explains: false
        ware: Ware {
            shelf: root.glazes
            workpiece: root.workpiece
            key: root.workpiece.decorator.glaze
            language: Languages.current
        }

        Caption {
            readonly property Ware second: Ware {
                shelf: root.glazes
                workpiece: root.workpiece
                key: root.workpiece.decorator.dip
                language: Languages.current
            }

            width: parent.width
            visible: second.key !== ""
            text: qsTr("Second glaze: %1").arg(second.name)
        }

        Grid {
            topPadding: Theme.px(16)
            columns: 2
            rowSpacing: Theme.px(10)

            Figure {
                width: label.width / 2
                name: qsTr("Height")
                value: root.workpiece.height * root.size / 10
                unit: qsTr("cm")
            }

            Figure {
                name: qsTr("Width")
                value: root.workpiece.diameter * root.size / 10
                unit: qsTr("cm")
            }

            Capacity {
                millilitres: root.workpiece.capacity * Math.pow(root.size, 3)
            }

            Figure {
                readonly property bool inKilograms: root.workpiece.firedWeight >= 995

                name: qsTr("Weight")
                value: inKilograms ? root.workpiece.firedWeight / 1000 : 10 * Math.round(root.workpiece.firedWeight / 10)
                decimals: inKilograms ? 1 : 0
                unit: inKilograms ? qsTr("kg") : qsTr("g")
            }
        }
    }
}
