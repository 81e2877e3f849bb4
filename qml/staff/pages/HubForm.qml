import QtQuick
import Pottery.Kiosk
import Pottery.Ui

// The Exhibitera hub that watches the kiosk, and what it may ask.
Form {
    id: root

    required property HubLink hub
    required property StaffSheets sheets

    TextRow {
        key: "hub_address"
        sheets: root.sheets
        name: qsTr("Address of the Exhibitera hub")
        hint: "http://host:8082"
        value: Settings.values.hub_address
    }

    SwitchRow {
        key: "hub_may_sleep"
        name: qsTr("It may put the screens to sleep and wake them")
    }

    SwitchRow {
        key: "hub_may_refresh"
        name: qsTr("It may have settings and content read again")
    }

    SwitchRow {
        key: "hub_may_restart"
        name: qsTr("It may restart the PC")
        meaning: qsTr("Exhibitera 6 does not send this to a kiosk that has no open port.")
    }

    SwitchRow {
        key: "hub_may_shutdown"
        name: qsTr("It may switch the PC off")
        meaning: qsTr("Exhibitera 6 does not send this to a kiosk that has no open port.")
    }

    Label {
        width: parent.width
        topPadding: Theme.gap
        maximumLineCount: 2
        elide: Text.ElideRight
        text: root.hub.connected ? qsTr("The hub is answering.") : root.hub.error
        color: root.hub.connected ? Theme.quietText : Theme.alarm
    }
}
