pragma ComponentBehavior: Bound

import QtQuick
import Pottery.Scene
import Pottery.Ui

// What one tap adds, and the carving tools, for each task of the handwork.
Grid {
    id: root

    required property Builder builder
    required property Pose pose
    // A HandworkScreen.Task.
    required property int task
    // The piece's next part, and what to point at while its button is not on show.
    required property string missingPart
    required property Item otherwise
    readonly property Item first: visibleChildren[0] ?? null
    readonly property Item wanted: Array.from(visibleChildren).find(choice => choice.objectName === `add-${missingPart}`) ?? otherwise
    // In the order of Builder.Figure.
    readonly property list<string> figureIcons: ["flower", "leaf", "star", "dot"]
    readonly property list<string> figureNames: [qsTr("Flower"), qsTr("Leaf"), qsTr("Star"), qsTr("Dot")]

    component Choice: Tile {
        width: Theme.px(160)
        height: Math.max(Theme.px(118), Theme.controlSize)
    }

    component Ready: Choice {
        required property string name
        required property int task

        objectName: `add-${name}`
        visible: task === root.task
        iconName: name
        onClicked: root.builder.place(name)
    }

    component Carver: Choice {
        required property int tool

        objectName: `cut-${iconName}`
        visible: root.task === HandworkScreen.Carving
        chosen: root.builder.tool === tool
        onClicked: {
            root.builder.tool = tool;
            if (Access.buttons)
                root.builder.placeCut();
        }
    }

    columns: 3
    spacing: Theme.smallGap

    Ready {
        name: "handle"
        task: HandworkScreen.Handles
        text: qsTr("Handle")
    }

    Ready {
        name: "level-handles"
        task: HandworkScreen.Handles
        text: qsTr("Level", "handles that lie level")
    }

    Ready {
        name: "arch"
        task: HandworkScreen.Handles
        text: qsTr("Arch")
    }

    Ready {
        name: "lugs"
        task: HandworkScreen.Handles
        text: qsTr("Lugs")
    }

    Ready {
        name: "horns"
        task: HandworkScreen.Handles
        text: qsTr("Horns")
    }

    Choice {
        objectName: "straps"
        visible: root.task === HandworkScreen.Handles
        iconName: "strap"
        text: qsTr("Strap", "a flat handle")
        chosen: root.builder.straps
        Accessible.role: Accessible.CheckBox
        onClicked: root.builder.straps = !chosen
    }

    Ready {
        name: "spout"
        task: HandworkScreen.Spout
        text: qsTr("Spout")
    }

    Ready {
        name: "lip"
        iconName: "pouring-lip"
        task: HandworkScreen.Spout
        text: qsTr("Lip", "for pouring")
    }

    Ready {
        name: "lid"
        task: HandworkScreen.Lid
        text: qsTr("Domed")
    }

    Ready {
        name: "flat-lid"
        task: HandworkScreen.Lid
        text: qsTr("Flat", "lid")
    }

    Ready {
        name: "tall-lid"
        task: HandworkScreen.Lid
        text: qsTr("Tall", "lid")
    }

    Ready {
        name: "feet"
        task: HandworkScreen.Feet
        text: qsTr("Three feet")
    }

    Ready {
        name: "four-feet"
        task: HandworkScreen.Feet
        text: qsTr("Four feet")
    }

    Ready {
        name: "dent"
        task: HandworkScreen.Altering
        text: qsTr("Dent")
        chosen: root.builder.tool === Builder.Dent
    }

    Ready {
        name: "wave"
        task: HandworkScreen.Altering
        text: qsTr("Wavy rim")
        chosen: root.builder.tool === Builder.Wave
    }

    Ready {
        name: "flatten"
        task: HandworkScreen.Altering
        text: qsTr("Flatten")
        chosen: root.builder.tool === Builder.Flatten && root.builder.repeats !== 4
    }

    Ready {
        name: "square"
        task: HandworkScreen.Altering
        text: qsTr("Square")
        chosen: root.builder.tool === Builder.Flatten && root.builder.repeats === 4
    }

    Ready {
        name: "lobes"
        task: HandworkScreen.Altering
        text: qsTr("Lobes")
        chosen: root.builder.tool === Builder.Lobes
    }

    Ready {
        name: "flutes"
        task: HandworkScreen.Altering
        text: qsTr("Flutes")
        chosen: root.builder.tool === Builder.Flutes
    }

    Carver {
        tool: Builder.Line
        iconName: "carve"
        text: qsTr("Line", "a way to carve")
    }

    Carver {
        tool: Builder.Comb
        iconName: "comb"
        text: qsTr("Comb", "a way to carve")
    }

    Carver {
        tool: Builder.Stamp
        iconName: "stamp"
        text: qsTr("Stamp", "a way to carve")
    }

    Carver {
        tool: Builder.Relief
        iconName: "relief"
        text: qsTr("Relief", "a way to carve")
    }

    Choice {
        objectName: "figure"
        visible: root.task === HandworkScreen.Carving
        enabled: root.builder.tool >= Builder.Stamp
        iconName: root.figureIcons[root.builder.figure]
        text: root.figureNames[root.builder.figure]
        onClicked: root.builder.figure = (root.builder.figure + 1) % root.figureIcons.length
    }

    Choice {
        objectName: "carveInside"
        visible: root.task === HandworkScreen.Carving
        iconName: "inside"
        text: qsTranslate("GlazeScreen", "Inside")
        chosen: root.pose.tiltGoal > 25
        onClicked: root.pose.set(chosen ? 0 : 42, 1)
    }
}
