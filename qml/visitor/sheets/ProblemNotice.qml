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
