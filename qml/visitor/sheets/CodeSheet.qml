import QtQuick
import Pottery.Kiosk
import Pottery.Ui

Sheet {
    id: root

    required property GalleryShelf gallery
    property bool missed

    signal found(path: string)

    title: qsTr("Find my pot")
    advice: missed ? qsTr("No pot has that code. Try again.") : qsTr("Enter the code that you were given.")
    contentWidth: Theme.px(700)

    onOpenChanged: {
        missed = false;
        pad.digits = "";
    }

    NumberPad {
        id: pad

        anchors.horizontalCenter: parent.horizontalCenter
        onDigitsChanged: root.missed = false
        onCancelled: root.dismiss()
        onEntered: {
            const path = root.gallery.find(digits);
            root.missed = path === "";
            if (path !== "") {
                root.dismiss();
                root.found(path);
            }
        }
    }
}
