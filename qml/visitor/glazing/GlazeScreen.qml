pragma ComponentBehavior: Bound

import QtQuick
import Pottery.Kiosk
import Pottery.Scene
import Pottery.Ui

Page {
    id: root

    enum Task { Glazing, Dipping, Painting, Bordering, Signing }

    required property Workpiece workpiece
    required property GlazeShelf glazes
    required property Pose pose
    readonly property Decorator decorator: workpiece.decorator

    property int task: GlazeScreen.Glazing
    property bool turning: true
    property bool lookingInside
    // What the stage should do.
    readonly property int mode: task === GlazeScreen.Glazing ? PotteryController.Handling : PotteryController.Decorating
    readonly property real wheelSpeed: task === GlazeScreen.Signing ? 0 : task !== GlazeScreen.Painting ? 4 : turning ? 14 : 0
    // Close to the base, but not so close that the rest of the pot covers the words.
    readonly property real signingZoom: Math.max(workpiece.height + 130, workpiece.diameter + 100) * Math.min(0.42 / workpiece.footDiameter, 0.72 / workpiece.diameter)

    // These are in the order of Task.
    readonly property list<string> taskIcons: ["pot", "dip", "brush", "border", "mark"]
    readonly property list<string> taskNames: [qsTr("Glaze"), qsTr("Dip"), qsTr("Paint"), qsTr("Borders"), qsTr("Mark")]
    readonly property list<string> titles: [qsTr("Choose a glaze"), qsTr("Dip it again"), qsTr("Paint your pot"), qsTr("Add a border"), qsTr("Sign your pot")]
    readonly property list<string> taskAdvice: [
        qsTr("Raw glaze is chalky. The colours come in the kiln."),
        qsTr("Choose a second glaze, then touch the pot to set its height."),
        turning ? qsTr("Hold a finger still to draw a band, or move it to make waves.") : qsTr("Paint on the pot. Drag beside it to turn it."),
        qsTr("Choose a pattern, then touch the pot where it should go."),
        qsTr("Potters put their own mark on the base. Draw yours.")
    ]

    signal backWanted
    signal finished

    function begin(next: int) {
        task = next;
        lookingInside = lookingInside && (next === GlazeScreen.Painting || next === GlazeScreen.Bordering);
        decorator.tool = next === GlazeScreen.Dipping ? Decorator.Dip : next === GlazeScreen.Bordering ? Decorator.Border : Decorator.Brush;
        if (next === GlazeScreen.Signing)
            decorator.brushWidth = 2;
        if (next !== GlazeScreen.Painting && decorator.pigment === Decorator.Eraser)
            decorator.pigment = Decorator.Cobalt;
        pose.set(next === GlazeScreen.Signing ? -106 : lookingInside ? 42 : 0, next === GlazeScreen.Signing ? signingZoom : 1);
    }

    seal: "施釉"
    title: titles[task]
    advice: taskAdvice[task]

    onActiveChanged: {
        turning = true;
        begin(GlazeScreen.Glazing);
    }

    aids: PillButton {
        objectName: "backToShape"
        iconOnly: true
        iconName: "back"
        text: qsTr("Back to the wheel")
        onClicked: root.backWanted()
    }
    actions: PillButton {
        objectName: "toKiln"
        primary: true
        iconName: "next"
        text: qsTr("To the kiln")
        onClicked: root.finished()
    }

    Tray {
        shown: root.task <= GlazeScreen.Dipping

        GlazeGrid {
            glazes: root.glazes
            current: label.ware.key
            onChosen: key => root.task === GlazeScreen.Dipping ? root.glazes.dip(root.workpiece, key) : root.glazes.glaze(root.workpiece, key)
        }
    }

    Tray {
        shown: root.task > GlazeScreen.Dipping

        MotifGrid {
            visible: root.task === GlazeScreen.Bordering
            decorator: root.decorator
        }

        BrushChoices {
            decorator: root.decorator
            offersEraser: root.task !== GlazeScreen.Bordering
        }
    }

    WareLabel {
        id: label

        visible: root.task !== GlazeScreen.Dipping || root.decorator.dip !== ""
        ware: Ware {
            shelf: root.glazes
            workpiece: root.workpiece
            key: root.task === GlazeScreen.Dipping ? root.decorator.dip || "bare" : root.decorator.glaze
            language: Languages.current
        }
    }

    Row {
        anchors.horizontalCenter: parent.horizontalCenter
        anchors.bottom: parent.bottom
        anchors.bottomMargin: Theme.belowButtons - Theme.px(12)
        spacing: Theme.swatchGap

        Repeater {
            model: root.taskIcons.length

            Tile {
                id: tab

                required property int index

                objectName: `task-${index}`
                width: Theme.px(140)
                height: Theme.px(116)
                compact: true
                text: root.taskNames[index]
                chosen: root.task === index
                onClicked: root.begin(index)

                Icon {
                    anchors.centerIn: parent
                    name: root.taskIcons[tab.index]
                    size: Theme.px(54)
                    color: tab.chosen ? Theme.accent : Theme.text
                }
            }
        }
    }

    Grid {
        anchors.right: parent.right
        anchors.bottom: parent.bottom
        anchors.rightMargin: Theme.margin
        anchors.bottomMargin: Theme.aboveButtons
        columns: 2
        spacing: Theme.gap

        IconTile {
            objectName: "turning"
            visible: root.task === GlazeScreen.Painting
            iconName: root.turning ? "pause" : "turn"
            text: root.turning ? qsTr("Stop wheel") : qsTr("Start wheel")
            onClicked: root.turning = !root.turning
        }

        Item {
            width: 1
            height: 1
            visible: root.task === GlazeScreen.Bordering
        }

        IconTile {
            objectName: "inside"
            visible: root.task === GlazeScreen.Painting || root.task === GlazeScreen.Bordering
            iconName: "inside"
            text: qsTr("Inside")
            chosen: root.lookingInside
            onClicked: {
                root.lookingInside = !root.lookingInside;
                root.begin(root.task);
            }
        }

        PillButton {
            objectName: "undoDecoration"
            width: Theme.tileWidth
            iconOnly: true
            iconName: "undo"
            text: qsTr("Undo")
            enabled: root.decorator.canUndo
            onClicked: root.decorator.undo()
        }

        PillButton {
            objectName: "redoDecoration"
            width: Theme.tileWidth
            iconOnly: true
            iconName: "redo"
            text: qsTr("Redo")
            enabled: root.decorator.canRedo
            onClicked: root.decorator.redo()
        }
    }

    Hint {
        anchors.horizontalCenter: parent.horizontalCenter
        y: Theme.px(60)
        text: root.decorator.full ? qsTr("The pot can hold no more paint. Undo some, or take it to the kiln.") : ""
    }
}
