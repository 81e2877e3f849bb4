pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Templates as T
import Pottery.Kiosk
import Pottery.Ui

// Saved pots on two shelves, a page at a time.
Page {
    id: root

    required property PotStore store

    readonly property int columns: 4
    readonly property int perPage: 2 * columns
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
            visible: root.paths.length > root.perPage
            enabled: root.first > 0
            iconOnly: true
            iconName: "back"
            text: qsTr("Newer pots")
            onClicked: root.first -= root.perPage
        },
        PillButton {
            objectName: "older"
            visible: root.paths.length > root.perPage
            enabled: root.first + root.perPage < root.paths.length
            iconOnly: true
            iconName: "next"
            text: qsTr("Older pots")
            onClicked: root.first += root.perPage
        },
        PillButton {
            objectName: "leaveGallery"
            primary: true
            iconName: "pot"
            text: qsTr("Back to my clay")
            onClicked: root.backWanted()
        }
    ]

    Grid {
        anchors.right: parent.right
        anchors.rightMargin: Theme.margin
        anchors.verticalCenter: parent.verticalCenter
        anchors.verticalCenterOffset: -Theme.px(30)
        columns: root.columns
        rowSpacing: Theme.px(30)

        Repeater {
            model: root.perPage

            T.AbstractButton {
                id: place

                required property int index
                readonly property string path: root.paths[root.first + index] ?? ""

                objectName: `shelf-${index}`
                width: Theme.px(300)
                height: Theme.px(350)
                enabled: path !== ""
                Accessible.name: qsTr("Saved pot %1").arg(root.first + index + 1)
                onClicked: root.chosen(path)

                Rectangle {
                    anchors.fill: parent
                    gradient: Gradient {
                        GradientStop { position: 0; color: "transparent" }
                        GradientStop { position: 0.84; color: Theme.controlPressed }
                        GradientStop { position: 0.845; color: "#4c4238" }
                        GradientStop { position: 0.955; color: "#6c5d4e" }
                        GradientStop { position: 0.96; color: Theme.control }
                        GradientStop { position: 1; color: Theme.panel }
                    }
                }

                Picture {
                    anchors.horizontalCenter: parent.horizontalCenter
                    anchors.bottom: parent.bottom
                    anchors.bottomMargin: Theme.px(place.down ? 30 : 22)
                    size: Theme.px(264)
                    source: place.path ? `image://pot/${encodeURIComponent(place.path)}` : ""
                }
            }
        }
    }
}
