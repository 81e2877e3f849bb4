pragma ComponentBehavior: Bound

import QtQuick
import Pottery.Scene
import Pottery.Ui

// The everyday tools, and one tap behind them a potter's finer ones.
Column {
    id: root

    required property PotteryController controller
    // The tool that comes back from the finer ones.
    required property int usualTool
    required property bool offersSlumping
    readonly property bool showsFiner: controller.tool >= PotteryController.Pull

    // These are in the order of PotteryController.Tool, and of Workpiece.Lip.
    readonly property list<string> icons: ["hand", "fingertip", "edge", "sponge", "rib", "pull", "rim", "trim"]
    readonly property list<string> names: [qsTranslate("ShapeScreen", "Hand"), qsTranslate("ShapeScreen", "Fingertip"), qsTranslate("ShapeScreen", "Edge"), qsTranslate("ShapeScreen", "Sponge"), qsTr("Rib"), qsTr("Thin wall"), qsTr("Rim"), qsTr("Foot")]
    readonly property list<string> lipIcons: ["lip-round", "lip-tapered", "lip-flat", "lip-rolled"]
    readonly property list<string> lipNames: [qsTr("Round"), qsTr("Tapered"), qsTr("Flat"), qsTr("Rolled")]

    signal slumpingToggled

    component Choice: Tile {
        width: Theme.px(160)
        height: Math.max(Theme.px(118), Theme.controlSize)
    }

    spacing: Theme.smallGap

    Row {
        visible: root.controller.tool === PotteryController.Rim
        spacing: Theme.smallGap

        Repeater {
            model: root.lipIcons.length

            Choice {
                required property int index

                objectName: iconName
                width: Theme.px(117.5)
                iconName: root.lipIcons[index]
                text: root.lipNames[index]
                chosen: root.controller.workpiece.lip === index
                onClicked: {
                    root.controller.workpiece.lip = index;
                    if (!chosen)
                        root.controller.slumping.shudder();
                }
            }
        }
    }

    Grid {
        columns: 3
        spacing: Theme.smallGap

        Repeater {
            model: [PotteryController.Hand, PotteryController.Rib, PotteryController.Fingertip, PotteryController.Edge, PotteryController.Sponge, PotteryController.Pull, PotteryController.Rim, PotteryController.Trim]

            Choice {
                required property int modelData

                objectName: iconName
                visible: modelData >= PotteryController.Pull === root.showsFiner
                iconName: root.icons[modelData]
                text: root.names[modelData]
                chosen: root.controller.tool === modelData
                onClicked: root.controller.tool = modelData
            }
        }

        Choice {
            objectName: "realClay"
            visible: root.showsFiner && root.offersSlumping
            iconName: "slump"
            text: qsTr("Real clay")
            chosen: root.controller.slumping.allowed
            Accessible.role: Accessible.CheckBox
            onClicked: root.slumpingToggled()
        }

        // The button that turns the page stays in its place.
        Repeater {
            model: !root.showsFiner ? 0 : root.offersSlumping ? 1 : 2

            Item {
                width: Theme.px(160)
                height: 1
            }
        }

        Choice {
            objectName: "moreTools"
            iconName: root.showsFiner ? "back" : "more"
            text: root.showsFiner ? qsTr("First tools") : qsTr("More tools")
            onClicked: root.controller.tool = root.showsFiner ? root.usualTool : PotteryController.Pull
        }
    }
}
