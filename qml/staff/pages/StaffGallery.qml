import QtQuick
import Pottery.Kiosk
import Pottery.Ui

// Approving, featuring, hiding and deleting pots, and the rules for doing so.
StaffPage {
    id: root

    readonly property list<int> shelves: [GalleryShelf.Waiting, GalleryShelf.Shown, GalleryShelf.Featured, GalleryShelf.Hidden, GalleryShelf.Deleted]
    readonly property bool browsing: tab < shelves.length
    readonly property list<int> spans: [0, 30, 90, 365]

    function retain(days: int) {
        if (days === 0)
            Settings.set("retention_days", 0);
        else
            sheets.confirm(qsTr("Delete old pots automatically?"), qsTr("Featured pots stay. A deleted pot can be brought back for 30 opening days."), qsTr("Yes"), () => Settings.set("retention_days", days));
    }

    settingsPage: browsing ? "" : "gallery"
    settingsName: tabs[tab] ?? ""
    tabs: [qsTr("Waiting (%L1)").arg(waiting.total), qsTr("On show"), qsTr("Featured"), qsTr("Hidden"), qsTr("Deleted"), qsTr("Rules")]

    Component.onCompleted: tab = waiting.total > 0 ? 0 : 1

    GalleryPage {
        id: waiting

        gallery: root.door.gallery
        shelf: GalleryShelf.Waiting
    }

    PotSorter {
        anchors.fill: parent
        visible: root.browsing
        door: root.door
        sheets: root.sheets
        shelf: root.shelves[root.tab] ?? GalleryShelf.Shown
    }

    Form {
        visible: !root.browsing

        SwitchRow {
            key: "approval"
            name: qsTr("Show pots only after approval")
            meaning: qsTr("When this is off, they show at once. A maker's own code works either way.")
        }

        ChoiceRow {
            key: "retention"
            name: qsTr("Delete pots after")
            meaning: Settings.values.retention_days > 0 ? qsTr("Days that the kiosk runs: %L1").arg(Settings.values.retention_days) : qsTr("Pots are kept for ever.")
            choices: [qsTr("Never"), qsTr("%L1 d", "days").arg(30), qsTr("%L1 d", "days").arg(90), qsTr("%L1 d", "days").arg(365)]
            current: Array.from(root.spans).indexOf(Settings.values.retention_days)
            onChosen: index => root.retain(root.spans[index])
        }
    }
}
