import QtQuick
import Pottery.Kiosk
import Pottery.Ui

// How the clay behaves, beside some to try it on.
StaffPage {
    id: root

    readonly property list<string> presets: ["children", "standard", "precise"]
    readonly property list<string> clays: ["porcelain", "stoneware", "earthenware"]
    readonly property list<string> slumpings: ["never", "offered", "always"]
    readonly property string millimetres: qsTr("%1 mm")
    readonly property string percent: qsTr("%1%")

    settingsPage: "clay"
    tabs: [qsTr("Feel"), qsTr("Starting pot"), qsTr("Limits"), qsTr("Block")]

    Item {
        id: forms

        anchors.left: parent.left
        width: Theme.portrait ? parent.width : Theme.px(940)
        height: Theme.px(6 * 128)

        Form {
            visible: root.tab === 0

            ChoiceRow {
                key: "preset"
                name: qsTr("Preset")
                meaning: qsTr("It sets all of this page.")
                choices: [qsTr("Young children"), qsTr("Standard"), qsTr("Precise")]
                current: Array.from(root.presets).indexOf(Settings.preset)
                onChosen: index => Settings.usePreset(root.presets[index])
            }

            ChoiceRow {
                key: "clay"
                name: qsTr("Usual clay")
                choices: [qsTr("Porcelain"), qsTr("Stoneware"), qsTr("Red earthenware")]
                current: Settings.clay
                onChosen: index => Settings.set("clay", root.clays[index])
            }

            NumberRow {
                key: "touch_power"
                name: qsTr("Sensitivity")
                about: qsTr("At 100%, the clay stays under the finger.")
                unit: root.percent
                factor: 100
            }

            NumberRow {
                key: "reach_layers"
                name: qsTr("Reach of the hand")
                about: qsTr("How many layers above and below it move too.")
            }

            ChoiceRow {
                key: "slumping"
                name: qsTr("Pots can collapse")
                meaning: qsTr("A strained wall always wobbles first.")
                choices: [qsTr("Never"), qsTr("If the visitor asks"), qsTr("Always")]
                current: Array.from(root.slumpings).indexOf(Settings.values.slumping)
                onChosen: index => Settings.set("slumping", root.slumpings[index])
            }
        }

        Form {
            visible: root.tab === 1

            NumberRow {
                key: "radius_mm"
                name: qsTr("Radius")
                about: qsTr("Of the cylinder that a medium lump opens into.")
                unit: root.millimetres
            }

            NumberRow {
                key: "wall_mm"
                name: qsTr("Wall thickness")
                unit: root.millimetres
                decimals: 1
            }

            NumberRow {
                key: "layers"
                name: qsTr("Layers")
                about: qsTr("More layers make it taller, and allow finer detail.")
            }

            NumberRow {
                key: "layer_height_mm"
                name: qsTr("Height of a layer")
                unit: root.millimetres
                decimals: 2
            }

            NumberRow {
                key: "segments"
                name: qsTr("Facets around the pot")
                about: qsTr("More look rounder. Fewer suit a slow PC.")
            }
        }

        Form {
            visible: root.tab === 2

            NumberRow {
                key: "min_radius_mm"
                name: qsTr("Smallest radius")
                unit: root.millimetres
            }

            NumberRow {
                key: "max_radius_mm"
                name: qsTr("Largest radius")
                unit: root.millimetres
            }

            NumberRow {
                key: "min_height_mm"
                name: qsTr("Lowest pot")
                unit: root.millimetres
            }

            NumberRow {
                key: "max_height_mm"
                name: qsTr("Tallest pot")
                unit: root.millimetres
            }

            NumberRow {
                key: "min_wall_mm"
                name: qsTr("Thinnest wall")
                about: qsTr("There the clay resists growing.")
                unit: root.millimetres
                decimals: 1
            }

            NumberRow {
                key: "max_wall_mm"
                name: qsTr("Thickest wall")
                about: qsTr("Past it, clay is put by until the pot grows.")
                unit: root.millimetres
                decimals: 1
            }
        }

        Form {
            visible: root.tab === 3

            NumberRow {
                key: "block_stiffness"
                name: qsTr("Stiffness")
                about: qsTr("How fast the block springs back.")
                unit: qsTr("%1 /s²")
            }

            NumberRow {
                key: "block_damping"
                name: qsTr("Damping")
                about: qsTr("How soon it stops wobbling.")
                unit: qsTr("%1 /s")
            }

            NumberRow {
                key: "block_plasticity"
                name: qsTr("Share of a dent that stays")
                unit: root.percent
                factor: 100
            }
        }
    }

    TrialClay {
        anchors.right: parent.right
        anchors.bottom: parent.bottom
        width: Theme.portrait ? parent.width : parent.width - forms.width - Theme.px(36)
        height: Theme.portrait ? parent.height - forms.height - Theme.px(24) : parent.height
        kneading: root.tab === 3
    }
}
