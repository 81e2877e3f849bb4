import QtQuick
import Pottery.Kiosk
import Pottery.Staff
import Pottery.Ui

// Approving, featuring, hiding and deleting pots, the rules for doing so, and school groups.
StaffPage {
    id: root

    readonly property list<int> shelves: [GalleryShelf.Waiting, GalleryShelf.Shown, GalleryShelf.Featured, GalleryShelf.Hidden, GalleryShelf.Deleted]
    readonly property bool browsing: tab < shelves.length
    readonly property list<int> spans: [0, 30, 90, 365]

    // It goes to the shelf that has the pot.
    function search(digits: string) {
        sorter.code = digits;
        sorter.firstDay = sorter.lastDay = "";
        for (let tried = 0; tried < shelves.length && sorter.empty; ++tried)
            tab = (tab + 1) % shelves.length;
    }

    function keepToDays(first: string, last: string) {
        days.set(first, last);
        sorter.code = "";
        sorter.firstDay = first;
        sorter.lastDay = last;
    }

    function retain(days: int) {
        if (days === 0)
            Settings.set("retention_days", 0);
        else
            sheets.confirm(qsTr("Delete old pots automatically?"), qsTr("Featured pots stay. A deleted pot can be brought back for 30 opening days."), qsTr("Yes"), () => Settings.set("retention_days", days));
    }

    settingsPage: tab === 5 ? "gallery" : ""
    settingsName: tabs[tab] ?? ""
    tabs: [qsTr("Waiting (%L1)").arg(waiting.total), qsTr("On show"), qsTr("Featured"), qsTr("Hidden"), qsTr("Deleted"), qsTr("Rules"), qsTr("Groups")]
    actions: [
        PillButton {
            objectName: "clearFilter"
            visible: root.browsing && (sorter.code !== "" || sorter.firstDay !== "")
            chosen: true
            mostWidth: Theme.px(Theme.portrait ? 500 : 640)
            iconName: "close"
            text: sorter.code || days.name
            onClicked: sorter.code = sorter.firstDay = sorter.lastDay = ""
        },
        PillButton {
            objectName: "searchCode"
            visible: root.browsing && sorter.code === "" && sorter.firstDay === ""
            iconOnly: Theme.portrait
            iconName: "code"
            text: qsTr("Code")
            onClicked: root.sheets.askForCode(digits => root.search(digits))
        },
        PillButton {
            objectName: "filterDays"
            visible: root.browsing && sorter.code === "" && sorter.firstDay === ""
            iconOnly: Theme.portrait
            iconName: "calendar"
            text: qsTr("Dates")
            onClicked: root.sheets.askForDays(days.first, days.last, (first, last) => root.keepToDays(first, last))
        },
        PillButton {
            objectName: "inspect"
            visible: root.browsing
            enabled: !sorter.empty
            iconOnly: Theme.portrait && (sorter.code !== "" || sorter.firstDay !== "")
            iconName: "zoom"
            text: qsTr("Look closely")
            onClicked: sorter.inspect()
        }
    ]

    Component.onCompleted: tab = waiting.total > 0 ? 0 : 1

    GalleryPage {
        id: waiting

        gallery: root.door.gallery
        shelf: GalleryShelf.Waiting
    }

    Period {
        id: days

        language: Languages.current
    }

    GroupList {
        anchors.fill: parent
        visible: root.tab === 6
        door: root.door
        sheets: root.sheets
    }

    PotSorter {
        id: sorter

        anchors.fill: parent
        visible: root.browsing
        door: root.door
        sheets: root.sheets
        shelf: root.shelves[root.tab] ?? GalleryShelf.Shown
    }

    Form {
        visible: root.tab === 5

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
