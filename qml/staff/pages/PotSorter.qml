pragma ComponentBehavior: Bound

import QtQuick
import Pottery.Kiosk
import Pottery.Staff
import Pottery.Ui

// One shelf of the gallery, and what can be done with the pots that are ticked on it.
Item {
    id: root

    required property StaffDoor door
    required property StaffSheets sheets
    // A GalleryShelf.Visibility.
    required property int shelf
    // As a GalleryPage has them.
    property string code
    property string firstDay
    property string lastDay
    property list<string> ticked
    readonly property string selection: `${shelf} ${code} ${firstDay} ${lastDay}`
    readonly property bool empty: whole.total === 0

    // From the first that is ticked on this page, or else from the top of it.
    function inspect() {
        sheets.inspect(pots, pager.first + Math.max(0, Array.from(pots.paths).findIndex(path => isTicked(path))));
        ticked = [];
    }

    function tick(paths: var, wanted: bool) {
        const others = Array.from(ticked).filter(path => !paths.includes(path));
        ticked = wanted ? others.concat(paths) : others;
    }

    function isTicked(path: string): bool {
        return Array.from(ticked).includes(path);
    }

    function move(visibility: int) {
        sheets.explain(door.gallery.setVisibility(Array.from(ticked), visibility));
        ticked = [];
    }

    function makePiece(name: string) {
        if (name === "")
            return;
        sheets.explain(door.gallery.makePiece(ticked[0], name));
        ticked = [];
        door.reload();
    }

    onSelectionChanged: {
        ticked = [];
        pager.wanted = 0;
    }

    component Deed: Tile {
        width: Theme.px(Theme.portrait ? 157 : 150)
        enabled: root.ticked.length > 0
    }

    component Selection: GalleryPage {
        gallery: root.door.gallery
        shelf: root.shelf
        code: root.code
        firstDay: root.firstDay
        lastDay: root.lastDay
    }

    Selection {
        id: whole
    }

    Selection {
        id: pots

        first: pager.first
        size: grid.places
    }

    CardGrid {
        id: grid

        room: browsing.y - Theme.gap - (Theme.portrait ? 0 : deeds.height - browsing.height)

        Repeater {
            model: grid.places

            Card {
                required property int index
                readonly property string path: pots.paths[index] ?? ""

                objectName: `pot-${index}`
                width: grid.cardWidth
                height: grid.cardHeight
                text: pots.codes[index] || qsTr("Pot %L1").arg(pager.first + index + 1)
                picture: path ? `image://pot/${encodeURIComponent(path)}` : ""
                starred: pots.featured[index] ?? false
                chosen: root.isTicked(path)
                onClicked: root.tick([path], !chosen)
            }
        }
    }

    Label {
        y: Theme.px(160)
        visible: whole.total === 0
        width: parent.width
        horizontalAlignment: Text.AlignHCenter
        text: qsTr("There are no pots here.")
        color: Theme.quietText
    }

    Row {
        id: browsing

        anchors.left: parent.left
        anchors.bottom: Theme.portrait ? deeds.top : parent.bottom
        anchors.bottomMargin: Theme.portrait ? Theme.gap : 0
        spacing: Theme.smallGap

        PillButton {
            objectName: "tickAll"
            enabled: whole.total > 0
            iconOnly: true
            iconName: "select-all"
            text: qsTr("Tick the whole page")
            chosen: enabled && Array.from(pots.paths).every(path => root.isTicked(path))
            onClicked: root.tick(Array.from(pots.paths), !chosen)
        }

        Pager {
            id: pager

            count: whole.total
            size: grid.places
        }
    }

    Row {
        id: deeds

        anchors.right: parent.right
        anchors.bottom: parent.bottom
        spacing: Theme.smallGap

        Deed {
            objectName: "show"
            visible: root.shelf !== GalleryShelf.Shown
            iconName: "check"
            text: root.shelf === GalleryShelf.Waiting ? qsTr("Approve") : root.shelf === GalleryShelf.Featured ? qsTr("Unfeature") : qsTr("Show")
            onClicked: root.move(GalleryShelf.Shown)
        }

        Deed {
            objectName: "feature"
            visible: root.shelf !== GalleryShelf.Featured
            iconName: "star"
            text: qsTr("Feature")
            onClicked: root.move(GalleryShelf.Featured)
        }

        Deed {
            objectName: "hide"
            visible: root.shelf !== GalleryShelf.Hidden
            iconName: "hide"
            text: qsTr("Hide")
            onClicked: root.move(GalleryShelf.Hidden)
        }

        Deed {
            objectName: "delete"
            visible: root.shelf !== GalleryShelf.Deleted
            iconName: "bin"
            text: qsTr("Delete")
            onClicked: root.sheets.confirm(qsTr("Delete the ticked pots (%L1)?").arg(root.ticked.length), qsTr("A deleted pot can be brought back for 30 opening days."), text, () => root.move(GalleryShelf.Deleted))
        }

        Deed {
            objectName: "exportTicked"
            iconName: "export"
            text: qsTr("Export")
            onClicked: root.sheets.carry(FileJobs.ExportKeepsakes, qsTr("Export keepsakes"), Array.from(root.ticked))
        }

        Deed {
            objectName: "makePiece"
            enabled: root.ticked.length === 1
            iconName: "pot"
            text: qsTr("Offer to copy")
            onClicked: root.sheets.askForText(qsTr("Name the piece that visitors will copy"), "", name => root.makePiece(name))
        }
    }
}
