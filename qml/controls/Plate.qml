import QtQuick
import Pottery.Ui

// The ground of a button.
Rectangle {
    property bool down
    property bool chosen
    property bool primary

    radius: Theme.cornerRadius
    color: primary ? (down ? Theme.accentPressed : Theme.accent) : down || chosen ? Theme.controlPressed : Theme.control
    border.color: chosen || primary ? Theme.accent : Theme.line
    border.width: chosen ? Theme.px(3) : Theme.hairline

    Behavior on color {
        ColorAnimation {
            duration: Theme.quick
        }
    }
}
