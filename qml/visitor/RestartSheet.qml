import QtQuick
import Pottery.Ui

Sheet {
    id: root

    signal confirmed

    title: qsTr("Start again with a new lump?")

    Row {
        anchors.horizontalCenter: parent.horizontalCenter
        spacing: Theme.gap

        PillButton {
            objectName: "keepWorking"
            iconName: "back"
            text: qsTr("No, go back")
            onClicked: root.open = false
        }

        PillButton {
            objectName: "confirmRestart"
            primary: true
            iconName: "restart"
            text: qsTr("Start again")
            onClicked: {
                root.open = false;
                root.confirmed();
            }
        }
    }
}
