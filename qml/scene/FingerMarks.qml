pragma ComponentBehavior: Bound

import QtQuick
import Pottery.Ui

// A ring under each finger.
Repeater {
    id: root

    required property list<point> places
    required property color color
    required property int size

    model: places.length

    Rectangle {
        required property int index
        readonly property point place: root.places[index] ?? Qt.point(0, 0)

        objectName: "fingerMark"
        x: place.x - radius
        y: place.y - radius
        width: root.size
        height: width
        radius: width / 2
        color: Qt.alpha(root.color, 0.07)
        border.color: root.color
        border.width: Theme.px(3)

        NumberAnimation on scale {
            from: 0.5
            to: 1
            duration: Theme.quick
            easing.type: Easing.OutBack
        }
    }
}
