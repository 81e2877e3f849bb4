import QtQuick
import Pottery.Scene
import Pottery.Ui

// Each tool's strokes as buttons, for those who cannot drag.
Row {
    id: root

    required property BandTool bands
    required property int tool
    // The rib has a guide to follow.
    required property bool traces
    readonly property Item first: traces ? trace : outward
    readonly property bool rubs: tool === PotteryController.Sponge || tool === PotteryController.Trim
    readonly property bool pulls: tool === PotteryController.Pull
    readonly property bool turnsRim: tool === PotteryController.Rim

    spacing: Theme.smallGap

    BandButtons {
        columns: 1
        enabled: !root.turnsRim && root.tool !== PotteryController.Trim
        bands: root.bands
    }

    Grid {
        rows: 2
        flow: Grid.TopToBottom
        spacing: Theme.smallGap

        Tile {
            id: trace

            objectName: "trace"
            visible: root.traces
            iconName: "rib"
            text: qsTr("Trace")
            onClicked: {
                root.bands.trace();
                ++root.bands.current;
            }
        }

        Tile {
            id: outward

            objectName: "wider"
            visible: !root.traces
            iconName: root.tool === PotteryController.Trim ? "trim" : root.rubs ? "sponge" : "wider"
            text: root.tool === PotteryController.Trim ? qsTr("Trim") : root.rubs ? qsTranslate("ShapeScreen", "Smooth") : root.turnsRim ? qsTr("Turn out") : qsTranslate("ShapeScreen", "Wider")
            onClicked: root.bands.widen(1)
        }

        Tile {
            objectName: "narrower"
            enabled: !root.rubs && !root.traces
            iconName: "narrower"
            text: root.turnsRim ? qsTr("Turn in") : qsTranslate("ShapeScreen", "Narrower")
            onClicked: root.bands.widen(-1)
        }

        Tile {
            objectName: "taller"
            iconName: "taller"
            text: root.pulls ? qsTr("Thinner") : root.turnsRim ? qsTr("Turn up") : qsTranslate("ShapeScreen", "Taller")
            onClicked: root.bands.raise(1)
        }

        Tile {
            objectName: "shorter"
            iconName: "shorter"
            text: root.pulls ? qsTr("Thicker") : root.turnsRim ? qsTr("Turn down") : qsTranslate("ShapeScreen", "Shorter")
            onClicked: root.bands.raise(-1)
        }
    }
}
