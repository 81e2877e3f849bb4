import QtQuick
import Pottery.Scene
import Pottery.Ui

Page {
    id: root

    required property Workpiece workpiece

    signal restartWanted
    signal galleryWanted

    seal: "珍藏"
    title: qsTr("Your pot is saved")
    advice: qsTr("It stands on the shelf with the others. Open it there whenever you like.")

    actions: [
        PillButton {
            objectName: "keptGallery"
            iconName: "shelf"
            text: qsTr("Saved pots")
            onClicked: root.galleryWanted()
        },
        PillButton {
            objectName: "another"
            primary: true
            iconName: "next"
            text: qsTr("Make another")
            onClicked: root.restartWanted()
        }
    ]

    Measures {
        workpiece: root.workpiece
    }
}
