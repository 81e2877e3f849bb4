import QtQuick
import QtQuick.Templates as T
import Pottery.Ui

// One of several choices that a picture says all about. Its text is for screen readers.
T.AbstractButton {
    id: root

    property bool chosen

    implicitWidth: Theme.swatchSize
    implicitHeight: Theme.swatchSize
    Accessible.name: text
    Accessible.checked: chosen

    background: Plate {
        radius: Theme.px(20)
        down: root.down
        chosen: root.chosen
    }
}
