import QtQuick
import Pottery.Ui

// A hand that shows what to do. Its fingertip is at the item's place.
Item {
    id: root

    property bool shown
    property bool pressing

    opacity: shown ? 1 : 0
    visible: opacity > 0

    Rectangle {
        anchors.centerIn: parent
        width: Theme.px(root.pressing ? 76 : 30)
        height: width
        radius: width / 2
        color: Qt.alpha(Theme.text, 0.2)
        border.color: Theme.text
        border.width: Theme.px(3)

        Behavior on width {
            Fade {
                duration: Theme.quick
            }
        }
    }

    Icon {
        x: -0.4 * size
        y: -0.07 * size
        name: "ghost-hand"
        size: Theme.px(170)
        opacity: 0.88
        rotation: -18
        transformOrigin: Item.Top
    }

    Behavior on opacity {
        Fade {}
    }
}
