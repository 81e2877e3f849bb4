import QtQuick
import Pottery.Ui

// Asks before something is lost or published. Its answers are never where the button that raised it is, so a phantom
// touch cannot give both.
Sheet {
    id: root

    property string yes
    property string yesIcon: "check"
    property string no: qsTr("No, go back")
    property string noIcon: "back"

    signal confirmed

    Row {
        anchors.horizontalCenter: parent.horizontalCenter
        spacing: Theme.gap

        PillButton {
            objectName: "decline"
            iconName: root.noIcon
            text: root.no
            onClicked: root.dismiss()
        }

        PillButton {
            objectName: "confirm"
            primary: true
            iconName: root.yesIcon
            text: root.yes
            onClicked: {
                if (!root.controlled)
                    root.open = false;
                root.confirmed();
            }
        }
    }
}
