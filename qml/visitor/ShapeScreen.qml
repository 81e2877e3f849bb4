pragma ComponentBehavior: Bound

import QtQuick
import Pottery.Scene
import Pottery.Ui

Page {
    id: root

    required property PotteryController controller
    required property GhostPotter ghost
    readonly property Workpiece workpiece: controller.workpiece

    // These are in the order of PotteryController.Tool, and of PotteryController.Resistance.
    readonly property list<string> toolIcons: ["hand", "fingertip", "edge", "sponge"]
    readonly property list<string> toolNames: [qsTr("Hand"), qsTr("Fingertip"), qsTr("Edge"), qsTr("Sponge")]
    readonly property list<string> toolAdvice: [
        qsTr("Pull outward to widen, push in to narrow. Draw up to raise the wall."),
        qsTr("A fingertip moves a narrow band. Use it for necks, lips and ridges."),
        qsTr("A wooden edge makes straight slopes and sharp angles."),
        qsTr("Rub up and down to smooth away bumps.")
    ]
    readonly property list<string> reasons: [
        "",
        qsTr("The wall is as thin as it can be. Make the pot lower or narrower, or start again with more clay."),
        qsTr("Any wider, and the wall would slump."),
        qsTr("Any narrower, and the pot would close."),
        qsTr("Any taller, and the pot would topple."),
        qsTr("Any lower, and there would be no pot left.")
    ]

    signal finished
    signal restartWanted
    signal galleryWanted

    seal: "拉坯"
    title: qsTr("Shape your pot")
    advice: toolAdvice[controller.tool]

    aids: [
        PillButton {
            objectName: "restart"
            iconOnly: true
            iconName: "restart"
            text: qsTr("Start again")
            onClicked: root.restartWanted()
        },
        PillButton {
            objectName: "showMe"
            visible: root.ghost.copying
            iconName: "fingertip"
            text: qsTr("Show me")
            onClicked: {
                if (root.ghost.showMe())
                    root.controller.tool = root.ghost.tool;
                else
                    praise.start();
            }
        }
    ]
    actions: [
        PillButton {
            objectName: "gallery"
            iconOnly: true
            iconName: "shelf"
            text: qsTr("Saved pots")
            onClicked: root.galleryWanted()
        },
        PillButton {
            objectName: "toGlaze"
            primary: true
            iconName: "next"
            text: qsTr("Choose a glaze")
            onClicked: root.finished()
        }
    ]

    Grid {
        anchors.bottom: parent.bottom
        anchors.bottomMargin: Theme.aboveButtons
        x: Theme.margin
        columns: 2
        spacing: Theme.gap

        Repeater {
            model: root.toolIcons.length

            IconTile {
                required property int index

                objectName: iconName
                iconName: root.toolIcons[index]
                text: root.toolNames[index]
                chosen: root.controller.tool === index
                onClicked: root.controller.tool = index
            }
        }

        PillButton {
            objectName: "undo"
            width: Theme.tileWidth
            iconOnly: true
            iconName: "undo"
            text: qsTr("Undo")
            enabled: root.workpiece.canUndo
            onClicked: root.workpiece.undo()
        }

        PillButton {
            objectName: "redo"
            width: Theme.tileWidth
            iconOnly: true
            iconName: "redo"
            text: qsTr("Redo")
            enabled: root.workpiece.canRedo
            onClicked: root.workpiece.redo()
        }
    }

    Likeness {
        anchors.right: parent.right
        anchors.rightMargin: Theme.margin
        y: Theme.px(166)
        visible: root.ghost.copying
        ghost: root.ghost
    }

    Timer {
        id: praise

        interval: 500
    }

    Measures {
        workpiece: root.workpiece
    }

    Hint {
        objectName: "hint"
        anchors.horizontalCenter: parent.horizontalCenter
        y: Theme.px(60)
        text: praise.running ? qsTr("That is as close as I could come myself!") : root.reasons[root.controller.resistance]
    }
}
