import QtQuick
import Pottery.Kiosk
import Pottery.Ui

StaffPage {
    id: root

    settingsPage: "display"

    Form {
        ChoiceRow {
            readonly property list<string> tiers: ["light", "high", "auto"]

            key: "quality"
            name: qsTr("Quality")
            meaning: root.door.tier !== "auto" ? qsTr("High needs a graphics card.") : Theme.highQuality ? qsTr("This PC is using High.") : qsTr("This PC is using Light.")
            choices: [qsTr("Light", "quality"), qsTr("High", "quality"), qsTr("Auto", "quality")]
            current: Array.from(tiers).indexOf(root.door.tier)
            onChosen: index => Settings.set("quality", tiers[index])
        }

        NumberRow {
            key: "screen_inches"
            name: qsTr("Screen size")
            about: qsTr("From corner to corner. It keeps buttons at least 15 mm wide.")
            unit: qsTr("%1 in", "inches")
        }

        ChoiceRow {
            key: "rotation"
            name: qsTr("Rotation")
            meaning: qsTr("Clockwise. Touch turns too.")
            choices: ["0°", "90°", "180°", "270°"]
            current: Settings.values.rotation / 90
            onChosen: index => Settings.set("rotation", 90 * index)
        }

        ActionRow {
            key: "testTouch"
            name: qsTr("Touch test")
            meaning: qsTr("Shows every contact, and flags stuck ones.")
            iconName: "fingertip"
            verb: qsTr("Test")
            onClicked: root.sheets.testTouch()
        }
    }
}
