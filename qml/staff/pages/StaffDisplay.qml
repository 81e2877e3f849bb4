import QtQuick
import Pottery.Kiosk
import Pottery.Ui

StaffPage {
    id: root

    // No sound server answers.
    property bool silent

    settingsPage: ["display/screen", "display/sound", "", "display/hours"][tab]
    settingsName: tabs[tab] ?? ""
    tabs: [qsTr("Screen"), qsTr("Sound"), qsTr("Speech"), qsTr("Opening hours")]

    onTabChanged: voices.setSource(tab === 2 ? "VoiceList.qml" : "", { dataFolder: door.dataFolder })

    Form {
        visible: root.tab === 0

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

        ChoiceRow {
            key: "shelf_rotation"
            name: qsTr("Rotation of the shelf")
            meaning: qsTr("For a second screen, which shows visitors' pots.")
            choices: ["0°", "90°", "180°", "270°"]
            current: Settings.values.shelf_rotation / 90
            onChosen: index => Settings.set("shelf_rotation", 90 * index)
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

    Form {
        visible: root.tab === 1

        NumberRow {
            key: "volume"
            name: qsTr("Volume")
            about: qsTr("Each visit begins with this. At 0, it begins in silence.")
            unit: "%1 %"
            factor: 100
        }

        NumberRow {
            key: "max_volume"
            name: qsTr("Highest volume")
            about: qsTr("Nothing is louder than this. At 0, there is no sound and no speech.")
            unit: "%1 %"
            factor: 100
        }

        SwitchRow {
            key: "attract_sound"
            name: qsTr("Sound on the opening screen")
            meaning: qsTr("The wheel and the kiln are heard while nobody is there.")
        }

        ActionRow {
            key: "testSound"
            name: qsTr("Sound test")
            meaning: root.silent ? qsTr("This PC has no sound server running, so nothing can be heard.") : qsTr("Plays a note at that volume.")
            iconName: "louder"
            verb: qsTr("Test")
            onClicked: root.door.sounds.chime()
        }
    }

    HoursForm {
        visible: root.tab === 3
        sleep: root.door.sleep
    }

    Timer {
        interval: 1000
        repeat: true
        running: root.tab === 1
        triggeredOnStart: true
        onTriggered: root.silent = root.door.sounds.lacksOutput()
    }

    // It starts the speech service, so it is not made before it is wanted.
    Loader {
        id: voices

        anchors.fill: parent
    }
}
