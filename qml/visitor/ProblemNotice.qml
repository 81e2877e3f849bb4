import QtQuick
import Pottery.Ui

// Says which file could not be read or written, and why.
Sheet {
    id: root

    function show(message: string) {
        cause.text = message;
        open = true;
    }

    objectName: "problem"
    title: qsTr("That did not work")

    Label {
        id: cause

        objectName: "problemCause"
        width: Theme.px(900)
        horizontalAlignment: Text.AlignHCenter
    }

    Caption {
        anchors.horizontalCenter: parent.horizontalCenter
        text: qsTr("The pot on the wheel has not changed.")
    }

    PillButton {
        objectName: "dismissProblem"
        anchors.horizontalCenter: parent.horizontalCenter
        primary: true
        iconName: "check"
        text: qsTr("OK")
        onClicked: root.open = false
    }
}
