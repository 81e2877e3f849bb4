pragma ComponentBehavior: Bound

import QtQuick
import Pottery.Ui

// Curls of clay that fly from the trimming tool, away from the pot, and fall.
Item {
    id: root

    required property color colour
    // Where the pot is, across the screen.
    required property real middle
    property int peeled

    function peel(fromX: real, fromY: real, count: int) {
        for (let each = 0; each < count; ++each) {
            const curl = curls.itemAt(peeled++ % curls.count) as Shaving;
            if (!curl.visible)
                curl.fly(fromX, fromY, fromX < middle ? -1 : 1);
        }
    }

    Repeater {
        id: curls

        model: 24

        Shaving {
            color: root.colour
        }
    }
}
