import Pottery.Kiosk
import Pottery.Ui

// A setting that is an address or a login, typed on the screen.
ActionRow {
    required property StaffSheets sheets
    required property string value
    // Shown while there is no value.
    property string hint

    meaning: value.length > 90 ? `${value.slice(0, 90)}…` : value || hint
    iconName: "brush"
    verb: qsTr("Type")
    onClicked: sheets.askForAddress(name, value, text => Settings.set(key, text))
}
