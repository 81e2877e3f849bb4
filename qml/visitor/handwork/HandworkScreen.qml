pragma ComponentBehavior: Bound

import QtQuick
import Pottery.Kiosk
import Pottery.Scene
import Pottery.Ui

// The pot stands still, for handles, spouts, a lid, feet, dents and carving.
VisitScreen {
    id: root

    enum Task { Handles, Spout, Lid, Feet, Altering, Carving }

    required property Stage stage
    readonly property Builder builder: stage.workpiece.builder
    readonly property GhostPotter ghost: stage.ghost
    // It follows the tool, which a finger on a part also chooses.
    readonly property int task: builder.tool >= Builder.Line ? HandworkScreen.Carving : Math.min(builder.tool, HandworkScreen.Altering)
    // These are in the order of Task.
    readonly property list<string> taskIcons: ["handle", "spout", "lid", "feet", "lobes", "carve"]
    readonly property list<string> taskNames: [qsTr("Handles"), qsTr("Spout"), qsTr("Lid"), qsTr("Feet"), qsTr("Press", "the wall out of round"), qsTr("Carve")]
    readonly property list<string> titles: [qsTr("Add handles"), qsTr("Make it pour"), qsTr("Make a lid"), qsTr("Give it feet"), qsTr("Press the wall"), qsTr("Carve the wall")]
    readonly property list<string> taskAdvice: [
        qsTr("Draw a loop out from the pot and back. Drag a handle to move it, or pull it off."),
        qsTr("Pull the rim for a lip, or draw a spout out from the wall."),
        qsTr("Touch the pot for a lid. Then draw up its dome or its knob."),
        qsTr("Touch the pot for feet. Draw it up to make them longer."),
        qsTr("Choose a shape, or press the pot with a finger."),
        qsTr("Draw on the pot. Glaze will gather in the cuts.")
    ]

    steps: [VisitFlow.Handwork]
    mode: PotteryController.Building
    wheelSpeed: 0
    guided: ghost.missingPart !== ""
    seal: qsTr("修坯")
    title: titles[task]
    advice: Access.buttons ? qsTr("Choose what to add. Then move it, or change its size, with the buttons.") : taskAdvice[task]
    remark: builder.full ? qsTr("The pot can take no more of those. Undo some, or go on.") : ""
    gesture: builder.canUndo || Access.buttons || ghost.pieceHasParts ? Coach.Tap : task === HandworkScreen.Handles ? Coach.Loop : Coach.Stroke
    suggested: ghost.missingPart !== "" ? choices.wanted : builder.canUndo ? onward as Item : choices.first

    onActiveChanged: {
        stage.pose.set(0, 1);
        ghost.withdraw();
        if (active) {
            builder.tool = ghost.missingTool;
            stage.turnTo(0);
        }
    }
    onTaskChanged: stage.pose.set(0, 1)

    info: [
        Likeness {
            visible: root.ghost.copying
            ghost: root.ghost
        },
        Measures {
            workpiece: root.stage.workpiece
        }
    ]

    tools: [
        HandworkChoices {
            id: choices

            builder: root.builder
            pose: root.stage.pose
            task: root.task
            missingPart: root.ghost.missingPart
            otherwise: root.task === Math.min(root.ghost.missingTool, HandworkScreen.Altering) ? first : tabs.itemAt(Math.min(root.ghost.missingTool, HandworkScreen.Altering))
        },
        RepeatButtons {
            builder: root.builder
        }
    ]

    options: [
        PlacingButtons {
            anchors.right: parent.right
            builder: root.builder
            offersShowing: root.ghost.missingPart !== ""
            onTurned: root.stage.turnTo(45 * Math.round(root.stage.controller.wheelAngle / 45 + 1))
            onShown: {
                root.builder.tool = root.ghost.missingTool;
                root.ghost.showPart();
                root.stage.turnTo(0);
            }
        },
        UndoButtons {
            canUndo: root.builder.canUndo
            canRedo: root.builder.canRedo
            onUndone: root.builder.undo()
            onRedone: root.builder.redo()
        }
    ]

    extras: Repeater {
        id: tabs

        model: root.taskIcons.length

        Tile {
            required property int index

            objectName: `work-${index}`
            width: Theme.px(Theme.portrait ? 157 : 130)
            height: Math.max(Theme.px(104), Theme.controlSize)
            iconName: root.taskIcons[index]
            text: root.taskNames[index]
            chosen: root.task === index
            onClicked: root.builder.tool = index === HandworkScreen.Carving ? Builder.Line : index
        }
    }

    action: PillButton {
        id: onward

        objectName: "handworkDone"
        primary: true
        iconName: "next"
        text: root.flow.offersGlazing ? qsTranslate("ShapeScreen", "Choose a glaze") : qsTranslate("ShapeScreen", "To the kiln")
        onClicked: root.flow.finish(VisitFlow.Handwork)
    }
}
