import QtQuick
import Pottery.Kiosk
import Pottery.Ui

// The server that pots go up to, and how that is going.
StaffPage {
    id: root

    readonly property Sharing sharing: door.sharing
    property int secondsSinceContact: -1

    tabs: [qsTr("Queue"), qsTr("Server")]

    Component.onCompleted: {
        tab = sharing.enabled ? 0 : 1;
        sharing.syncNow();
    }

    Timer {
        interval: 1000
        repeat: true
        running: true
        triggeredOnStart: true
        onTriggered: root.secondsSinceContact = root.sharing.secondsSinceContact()
    }

    Connections {
        function onTested(problem: string) {
            if (problem === "")
                root.sheets.announce(qsTr("The connection works"), Settings.values.public_address ? qsTr("The public address works too.") : qsTr("With no public address, visitors get no QR code."));
            else
                root.sheets.explain(problem);
        }

        target: root.sharing
    }

    Column {
        visible: root.tab === 0
        width: parent.width
        spacing: Theme.px(24)

        Grid {
            width: parent.width
            columns: 3
            spacing: Theme.gap

            Fact {
                name: qsTr("Waiting to go up")
                value: Theme.whole(root.sharing.outbox)
                alarming: root.sharing.outbox > 0 && root.sharing.error !== ""
            }

            Fact {
                name: qsTr("Waiting to come down")
                value: Theme.whole(root.sharing.inbox)
            }

            Fact {
                name: qsTr("Since the last contact")
                value: root.secondsSinceContact < 0 ? "–" : root.spanOf(root.secondsSinceContact)
            }
        }

        Label {
            width: parent.width
            maximumLineCount: 6
            elide: Text.ElideRight
            text: !root.sharing.enabled ? qsTr("No server is set, so pots stay on this kiosk.") : root.sharing.error || qsTr("Pots are sent as soon as they are kept.")
            color: root.sharing.error ? Theme.alarm : Theme.quietText
        }

        ActionRow {
            key: "syncNow"
            visible: root.sharing.enabled
            name: qsTr("Try again now")
            meaning: qsTr("The kiosk also tries by itself. No pot is lost while it waits.")
            iconName: "restart"
            verb: qsTr("Send")
            onClicked: root.sharing.syncNow()
        }
    }

    Form {
        visible: root.tab === 1

        TextRow {
            key: "server"
            sheets: root.sheets
            name: qsTr("Server or folder")
            hint: "https://host/pottery · s3+https://host/bucket · /mnt/pottery"
            value: Settings.values.server
        }

        TextRow {
            key: "server_user"
            sheets: root.sheets
            name: qsTr("User name or access key")
            value: Settings.values.server_user
        }

        ActionRow {
            key: "secret"
            name: qsTr("Password or secret key")
            meaning: root.sharing.hasSecret ? qsTr("One is stored. It is never shown.") : ""
            iconName: "lock"
            verb: qsTr("Type")
            onClicked: root.sheets.askForSecret(name, text => root.sheets.explain(root.sharing.setSecret(text)))
        }

        TextRow {
            key: "public_address"
            sheets: root.sheets
            name: qsTr("Public address")
            hint: qsTr("Where phones can read the same files. Without it there is no QR code.")
            value: Settings.values.public_address
        }

        ActionRow {
            key: "testConnection"
            enabled: root.sharing.enabled && !root.sharing.testing
            name: qsTr("Test connection")
            iconName: "pulse"
            verb: root.sharing.testing ? qsTr("Testing…") : qsTr("Test")
            onClicked: root.sharing.test()
        }
    }
}
