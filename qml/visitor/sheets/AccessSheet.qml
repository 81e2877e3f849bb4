import QtQuick
import Pottery.Ui

Sheet {
    id: root

    title: qsTr("Make it easier")

    component Option: Tile {
        width: Theme.px(208)
        height: Theme.px(210)
        lines: 2
        Accessible.role: Accessible.CheckBox
        Accessible.checkable: true
    }

    Row {
        anchors.horizontalCenter: parent.horizontalCenter
        spacing: Theme.gap

        Option {
            objectName: "largeText"
            iconName: "large-text"
            text: qsTr("Large text")
            chosen: Access.largeText
            onClicked: Access.largeText = !chosen
        }

        Option {
            objectName: "low"
            iconName: "low"
            text: qsTr("Everything lower")
            chosen: Access.low
            onClicked: Access.low = !chosen
        }

        Option {
            objectName: "buttons"
            iconName: "buttons"
            text: qsTr("No dragging")
            chosen: Access.buttons
            onClicked: Access.buttons = !chosen
        }

        Option {
            objectName: "calm"
            iconName: "calm"
            text: qsTr("Less motion")
            chosen: Access.calm
            onClicked: Access.calm = !chosen
        }
    }

    CloseButton {
        sheet: root
    }
}
