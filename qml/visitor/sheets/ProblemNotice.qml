import QtQuick
import Pottery.Ui

// Says which file could not be read or written, and why.
Sheet {
    id: root

    property alias cause: cause.text

    objectName: "problem"
    title: qsTr("That did not work")
    advice: qsTr("Your pot has not changed. Please tell a member of staff.")

    Caption {
        id: cause

        objectName: "problemCause"
        width: parent.width
        horizontalAlignment: Text.AlignHCenter
    }

    CloseButton {
        sheet: root
    }
}
