pragma ComponentBehavior: Bound

import QtQuick
import Pottery.Kiosk
import Pottery.Staff
import Pottery.Ui

// Starting and ending school groups, and what their teachers are given.
Item {
    id: root

    required property StaffDoor door
    required property StaffSheets sheets
    readonly property GroupBook book: door.groups

    // It is given the id, because the rows may move while staff are asked.
    function end(key: string, verb: string) {
        sheets.confirm(qsTr("End this group on every kiosk?"), qsTr("Pots that are kept later do not join it."), verb, () => book.end(key));
    }

    Form {
        SettingRow {
            name: qsTr("Start a group")
            meaning: root.book.current >= 0 ? qsTr("Pots that are kept here now join the group below.") : qsTr("Pots that are kept meanwhile belong together. It ends by itself after three hours.")

            PillButton {
                objectName: "startGroup"
                width: Theme.px(Theme.portrait ? 250 : 300)
                padding: Theme.px(14)
                enabled: root.book.current < 0
                iconName: "group"
                text: qsTr("This kiosk")
                onClicked: root.book.start(false, Languages.current)
            }

            PillButton {
                objectName: "startGroupEverywhere"
                width: Theme.px(Theme.portrait ? 250 : 300)
                padding: Theme.px(14)
                visible: root.door.sharing.enabled
                enabled: root.book.current < 0
                iconName: "share"
                text: qsTr("All kiosks")
                onClicked: root.book.start(true, Languages.current)
            }
        }

        Repeater {
            model: Math.min(pager.size, root.book.count - pager.first)

            SettingRow {
                id: row

                required property int index
                readonly property groupFacts group: root.book.at(root.book.revision >= 0 ? pager.first + index : -1, Languages.current)

                name: (group.running ? qsTr("Group %L1 is at work") : qsTr("Group %L1")).arg(group.number)
                meaning: group.started + " · " + qsTr("Pots: %L1").arg(group.pots)

                Tile {
                    objectName: `joinGroup-${row.index}`
                    visible: row.group.running && root.book.current < 0
                    iconName: "plus"
                    text: qsTr("Join")
                    onClicked: root.book.join(row.group.key)
                }

                Tile {
                    objectName: `endGroup-${row.index}`
                    visible: row.group.running
                    chosen: row.group.here
                    iconName: "check"
                    text: qsTr("End")
                    onClicked: root.end(row.group.key, text)
                }

                Tile {
                    objectName: `groupLink-${row.index}`
                    visible: row.group.link !== ""
                    iconName: "qr"
                    text: qsTr("QR code")
                    onClicked: root.sheets.showLink(qsTr("Group %L1").arg(row.group.number), qsTr("The teacher scans this for a page of all the group's pots."), row.group.link)
                }

                Tile {
                    objectName: `exportGroup-${row.index}`
                    enabled: row.group.pots > 0
                    iconName: "export"
                    text: qsTranslate("PotSorter", "Export")
                    onClicked: root.sheets.carry(FileJobs.ExportGroup, qsTr("A sheet to print, and an archive"), [row.group.key])
                }
            }
        }
    }

    Pager {
        id: pager

        anchors.left: parent.left
        anchors.bottom: parent.bottom
        count: root.book.count
        size: Theme.portrait ? 8 : 4
    }
}
