pragma ComponentBehavior: Bound

import QtQuick
import Pottery.Kiosk
import Pottery.Ui

// Saved pots on two shelves, a page at a time.
Page {
    id: root

    required property PotStore store

    property list<string> paths
    property int first

    signal backWanted
    signal chosen(path: string)

    function refresh() {
        if (!active)
            return;
        paths = store.saved();
        first = 0;
    }

    seal: "陈列"
    title: qsTr("Saved pots")
    advice: paths.length > 0 ? qsTr("Touch a pot to look at it.") : qsTr("The shelves are empty. Yours can be the first.")

    onActiveChanged: refresh()
    Component.onCompleted: refresh()

    actions: [
        PillButton {
            objectName: "newer"
            visible: root.paths.length > shelves.places
            enabled: root.first > 0
            iconOnly: true
            iconName: "back"
            text: qsTr("Newer pots")
            onClicked: root.first -= shelves.places
        },
        PillButton {
            objectName: "older"
            visible: root.paths.length > shelves.places
            enabled: root.first + shelves.places < root.paths.length
            iconOnly: true
            iconName: "next"
            text: qsTr("Older pots")
            onClicked: root.first += shelves.places
        },
        PillButton {
            objectName: "leaveGallery"
            primary: true
            iconName: "pot"
            text: qsTr("Back to my clay")
            onClicked: root.backWanted()
        }
    ]

    Shelves {
        id: shelves

        Repeater {
            model: shelves.places

            ShelfPlace {
                required property int index
                readonly property string path: root.paths[root.first + index] ?? ""

                objectName: `shelf-${index}`
                picture: path ? `image://pot/${encodeURIComponent(path)}` : ""
                text: qsTr("Saved pot %1").arg(root.first + index + 1)
                onClicked: root.chosen(path)
            }
        }
    }
}
