import QtQuick
import Pottery.Kiosk
import Pottery.Ui

StaffPage {
    id: root

    settingsPage: "display"

    Form {
        ChoiceRow {
            key: "quality"
            name: qsTr("Quality")
            meaning: qsTr("High needs a graphics card.")
            choices: [qsTr("Light", "quality"), qsTr("High", "quality")]
            current: Theme.highQuality ? 1 : 0
            onChosen: index => Settings.set("quality", index === 1 ? "high" : "light")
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
