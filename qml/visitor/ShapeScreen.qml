pragma ComponentBehavior: Bound

import QtQuick
import Pottery.Kiosk
import Pottery.Scene
import Pottery.Ui

VisitScreen {
    id: root

    required property PotteryController controller
    required property GhostPotter ghost
    required property BandTool bands
    required property bool offersPieces
    readonly property Workpiece workpiece: controller.workpiece
    readonly property bool sponging: controller.tool === PotteryController.Sponge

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

    function say(words: string) {
        said.words = words;
        said.restart();
    }

    steps: [VisitFlow.Shape]
    mode: PotteryController.Shaping
    guided: ghost.copying
    banded: Access.buttons
    seal: qsTr("拉坯")
    title: qsTr("Shape your pot")
    advice: Access.buttons ? qsTr("Move the ring to a part of the pot. Then make that part wider or narrower.") : toolAdvice[controller.tool]
    remark: said.running ? said.words : reasons[controller.resistance]
    gesture: workpiece.canUndo || Access.buttons ? Coach.Tap : Coach.Pull
    suggested: !workpiece.canUndo ? wider : ghost.copying && ghost.likeness < 0.7 ? showMe : toGlaze

    info: [
        Likeness {
            visible: root.ghost.copying
            ghost: root.ghost
        },
        Measures {
            workpiece: root.workpiece
        }
    ]
    tools: Grid {
        columns: Theme.portrait && !Access.buttons ? 4 : 2
        spacing: Theme.smallGap

        Repeater {
            model: root.toolIcons.length

            Tile {
                required property int index

                objectName: iconName
                width: Theme.px(164)
                height: Theme.px(132)
                iconName: root.toolIcons[index]
                text: root.toolNames[index]
                chosen: root.controller.tool === index
                onClicked: root.controller.tool = index
            }
        }
    }
    options: [
        Row {
            visible: Access.buttons
            spacing: Theme.smallGap

            BandButtons {
                columns: 1
                bands: root.bands
            }

            Grid {
                rows: 2
                flow: Grid.TopToBottom
                spacing: Theme.smallGap

                Tile {
                    id: wider

                    objectName: "wider"
                    iconName: root.sponging ? "sponge" : "wider"
                    text: root.sponging ? qsTr("Smooth") : qsTr("Wider")
                    onClicked: root.bands.widen(1)
                }

                Tile {
                    objectName: "narrower"
                    enabled: !root.sponging
                    iconName: "narrower"
                    text: qsTr("Narrower")
                    onClicked: root.bands.widen(-1)
                }

                Tile {
                    objectName: "taller"
                    iconName: "taller"
                    text: qsTr("Taller")
                    onClicked: root.bands.raise(1)
                }

                Tile {
                    objectName: "shorter"
                    iconName: "shorter"
                    text: qsTr("Shorter")
                    onClicked: root.bands.raise(-1)
                }
            }
        },
        UndoButtons {
            canUndo: root.workpiece.canUndo
            canRedo: root.workpiece.canRedo
            onUndone: root.workpiece.undo()
            onRedone: root.workpiece.redo()
        }
    ]
    extras: [
        PillButton {
            objectName: "pieces"
            visible: root.offersPieces
            iconName: "pot"
            text: root.ghost.copying ? qsTr("Another piece") : qsTr("Copy a piece")
            onClicked: root.flow.showPieces()
        },
        PillButton {
            id: showMe

            objectName: "showMe"
            visible: root.ghost.copying
            iconName: "fingertip"
            text: qsTr("Show me")
            onClicked: {
                if (root.ghost.showMe())
                    root.controller.tool = root.ghost.tool;
                else
                    root.say(qsTr("That is as close as I could come myself!"));
            }
        }
    ]
    action: PillButton {
        id: toGlaze

        objectName: "toGlaze"
        primary: true
        iconName: "next"
        text: root.flow.offersGlazing ? qsTr("Choose a glaze") : qsTr("To the kiln")
        onClicked: root.flow.finish(VisitFlow.Shape)
    }

    Connections {
        function onResisted(resistance: int) {
            root.say(root.reasons[resistance]);
        }

        target: root.bands
    }

    Timer {
        id: said

        property string words

        interval: 500
    }
}
