pragma ComponentBehavior: Bound

import QtQuick
import Pottery.Scene
import Pottery.Ui

Page {
    id: root

    required property Workpiece workpiece
    required property GlazeList glazes

    signal backWanted
    signal finished

    seal: "施釉"
    title: qsTr("Choose a glaze")
    advice: qsTr("Glaze is a thin coat of glass. It gives a pot its colour and keeps water in.")

    aids: PillButton {
        objectName: "backToShape"
        iconOnly: true
        iconName: "back"
        text: qsTr("Back to the wheel")
        onClicked: root.backWanted()
    }
    actions: PillButton {
        objectName: "save"
        primary: true
        iconName: "check"
        text: qsTr("Save my pot")
        onClicked: root.finished()
    }

    Grid {
        anchors.bottom: parent.bottom
        anchors.bottomMargin: Theme.aboveButtons
        x: Theme.margin
        columns: 2
        spacing: Theme.gap

        Repeater {
            model: root.glazes.all.length

            Tile {
                id: tile

                required property int index
                readonly property Glaze glaze: root.glazes.all[index]

                objectName: `glaze-${glaze.key}`
                width: Theme.px(159)
                text: glaze.name
                chosen: root.workpiece.glaze === glaze.key
                onClicked: root.workpiece.glaze = glaze.key

                Rectangle {
                    anchors.centerIn: parent
                    width: Theme.px(66)
                    height: width
                    radius: width / 2
                    color: tile.glaze.colour
                    border.color: Theme.line
                }
            }
        }
    }

    Measures {
        workpiece: root.workpiece
    }
}
