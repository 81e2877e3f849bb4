pragma ComponentBehavior: Bound

import QtQuick
import Pottery.Ui

Sheet {
    id: root

    // In the order of Workpiece.Lump.
    readonly property list<string> names: [qsTr("Small"), qsTr("Medium"), qsTr("Large")]

    signal chosen(lump: int)

    title: qsTr("Start again with a new lump?")

    Row {
        anchors.horizontalCenter: parent.horizontalCenter
        spacing: Theme.gap

        Repeater {
            model: root.names.length

            Tile {
                id: tile

                required property int index

                objectName: `lump-${index}`
                width: Theme.px(220)
                height: Theme.px(220)
                text: root.names[index]
                onClicked: {
                    root.open = false;
                    root.chosen(index);
                }

                Rectangle {
                    anchors.centerIn: parent
                    width: Theme.px(70 + 26 * tile.index)
                    height: width
                    radius: width * 0.3
                    color: Theme.clayColours[2]
                }
            }
        }
    }

    PillButton {
        objectName: "keepWorking"
        anchors.horizontalCenter: parent.horizontalCenter
        iconName: "back"
        text: qsTr("No, go back")
        onClicked: root.open = false
    }
}
