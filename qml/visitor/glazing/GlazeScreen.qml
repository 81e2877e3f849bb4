pragma ComponentBehavior: Bound

import QtQuick
import Pottery.Kiosk
import Pottery.Scene
import Pottery.Ui

VisitScreen {
    id: root

    enum Task { Glazing, Dipping, Painting, Bordering, Signing }

    required property Workpiece workpiece
    required property GlazeShelf glazes
    required property Pose pose
    required property BandTool bands
    readonly property Decorator decorator: workpiece.decorator

    property int task: GlazeScreen.Glazing
    property bool turning: true
    property bool lookingInside
    // Since this task began.
    property bool hasDecorated
    // Close to the base, but not so close that the rest of the pot covers the words.
    readonly property real signingZoom: Math.max(workpiece.height + 130, workpiece.diameter + 100) * Math.min(0.42 / workpiece.footDiameter, 0.72 / workpiece.diameter)

    // These are in the order of Task.
    readonly property list<string> taskIcons: ["pot", "dip", "brush", "border", "mark"]
    readonly property list<string> taskNames: [qsTr("Glaze"), qsTr("Dip"), qsTr("Paint"), qsTr("Borders"), qsTr("Mark", "a potter's signature")]
    readonly property list<string> titles: [qsTr("Choose a glaze"), qsTr("Dip it again"), qsTr("Paint your pot"), qsTr("Add a border"), qsTr("Sign your pot")]
    readonly property list<string> taskAdvice: [
        qsTr("Raw glaze is chalky. The colours come in the kiln."),
        qsTr("Choose a second glaze, then touch the pot to set its height."),
        turning ? qsTr("Hold a finger still to draw a band, or move it to make waves.") : qsTr("Paint on the pot. Drag beside it to turn it."),
        qsTr("Choose a pattern, then touch the pot where it should go."),
        qsTr("Potters put their own mark on the base. Draw yours.")
    ]

    function begin(next: int) {
        task = next;
        hasDecorated = false;
        lookingInside = lookingInside && (next === GlazeScreen.Painting || next === GlazeScreen.Bordering);
        decorator.tool = next === GlazeScreen.Dipping ? Decorator.Dip : next === GlazeScreen.Bordering ? Decorator.Border : Decorator.Brush;
        if (next === GlazeScreen.Signing)
            decorator.brushWidth = 2;
        if (next !== GlazeScreen.Painting && decorator.pigment === Decorator.Eraser)
            decorator.pigment = Decorator.Cobalt;
        pose.set(next === GlazeScreen.Signing ? -106 : lookingInside ? 42 : 0, next === GlazeScreen.Signing ? signingZoom : 1);
    }

    steps: [VisitFlow.Glaze]
    mode: task === GlazeScreen.Glazing ? PotteryController.Handling : PotteryController.Decorating
    wheelSpeed: task === GlazeScreen.Signing ? 0 : task !== GlazeScreen.Painting ? (Access.calm ? 0 : 4) : turning ? 14 : 0
    banded: Access.buttons && !lookingInside && (task === GlazeScreen.Painting || task === GlazeScreen.Bordering || (task === GlazeScreen.Dipping && decorator.dip !== ""))
    wet: false
    seal: qsTr("施釉")
    title: titles[task]
    advice: banded ? qsTr("Move the ring to a part of the pot, then press “Here”.") : taskAdvice[task]
    remark: decorator.full ? qsTr("The pot can hold no more paint. Undo some, or take it to the kiln.") : ""
    gesture: task >= GlazeScreen.Painting && !hasDecorated && !Access.buttons ? Coach.Stroke : Coach.Tap
    suggested: (task === GlazeScreen.Glazing && decorator.glaze === "bare") || (task === GlazeScreen.Dipping && decorator.dip === "") ? glazeGrid.example : toKiln as Item

    onActiveChanged: {
        turning = !Access.calm;
        begin(GlazeScreen.Glazing);
    }

    Connections {
        function onChanged() {
            root.hasDecorated = true;
        }

        target: root.decorator
    }

    info: WareLabel {
        id: label

        visible: root.task !== GlazeScreen.Dipping || root.decorator.dip !== ""
        explains: root.task <= GlazeScreen.Dipping && !root.banded
        ware: Ware {
            shelf: root.glazes
            workpiece: root.workpiece
            key: root.task === GlazeScreen.Dipping ? root.decorator.dip || "bare" : root.decorator.glaze
            language: Languages.current
        }
    }
    tools: [
        GlazeGrid {
            id: glazeGrid

            visible: root.task <= GlazeScreen.Dipping
            glazes: root.glazes
            current: label.ware.key
            onChosen: key => root.task === GlazeScreen.Dipping ? root.glazes.dip(root.workpiece, key) : root.glazes.glaze(root.workpiece, key)
        },
        MotifGrid {
            visible: root.task === GlazeScreen.Bordering
            decorator: root.decorator
        },
        BrushChoices {
            visible: root.task > GlazeScreen.Dipping
            decorator: root.decorator
            compact: root.task === GlazeScreen.Bordering
        }
    ]
    options: [
        BandButtons {
            visible: root.banded
            columns: 3
            bands: root.bands

            Tile {
                objectName: "applyHere"
                iconName: root.taskIcons[root.task]
                text: qsTr("Here")
                onClicked: root.bands.decorate()
            }
        },
        Row {
            anchors.right: parent.right
            visible: root.task === GlazeScreen.Painting || root.task === GlazeScreen.Bordering
            spacing: Theme.smallGap

            Tile {
                objectName: "turning"
                visible: root.task === GlazeScreen.Painting
                iconName: root.turning ? "pause" : "turn"
                text: root.turning ? qsTr("Stop", "the wheel") : qsTr("Spin", "the wheel")
                onClicked: root.turning = !root.turning
            }

            Tile {
                objectName: "inside"
                iconName: "inside"
                text: qsTr("Inside")
                chosen: root.lookingInside
                onClicked: {
                    root.lookingInside = !root.lookingInside;
                    root.begin(root.task);
                }
            }
        },
        UndoButtons {
            canUndo: root.decorator.canUndo
            canRedo: root.decorator.canRedo
            onUndone: root.decorator.undo()
            onRedone: root.decorator.redo()
        }
    ]
    extras: Repeater {
        model: Settings.values.offer_decorating ? root.taskIcons.length : 0

        Tile {
            required property int index

            objectName: `task-${index}`
            width: Theme.px(Theme.portrait ? 190 : 148)
            height: Math.max(Theme.px(104), Theme.controlSize)
            iconName: root.taskIcons[index]
            text: root.taskNames[index]
            chosen: root.task === index
            onClicked: root.begin(index)
        }
    }
    action: PillButton {
        id: toKiln

        objectName: "toKiln"
        primary: true
        iconName: "next"
        text: qsTr("To the kiln")
        onClicked: root.flow.finish(VisitFlow.Glaze)
    }
}
