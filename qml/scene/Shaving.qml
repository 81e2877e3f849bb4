import QtQuick
import Pottery.Ui

// One curl of clay, on its way through the air.
Icon {
    id: root

    property point from
    property point speed
    property real spin
    // From 0 to 1.
    property real age

    function fly(fromX: real, fromY: real, way: real) {
        const vigour = Access.calm ? 0.15 : 1;
        from = Qt.point(fromX, fromY);
        speed = Qt.point(vigour * way * Theme.px(60 + 300 * Math.random()), vigour * Theme.px(-420 * Math.random()));
        spin = vigour * 900 * (Math.random() - 0.5);
        scale = 0.55 + 0.45 * Math.random();
        flight.restart();
    }

    objectName: "shaving"
    visible: flight.running
    x: from.x + speed.x * age - size / 2
    y: from.y + (speed.y + Theme.px(Access.calm ? 60 : 620) * age) * age - size / 2
    rotation: spin * (1 + age)
    opacity: Math.min(1, 4 * (1 - age))
    name: "shaving"
    size: Theme.px(64)

    NumberAnimation on age {
        id: flight

        running: false
        from: 0
        to: 1
        duration: 900
    }
}
