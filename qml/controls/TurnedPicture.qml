import QtQuick
import Pottery.Kiosk

// Fills its window, at any `rotation`. Everything is inside this, so touches, sheets and the keyboard turn with it.
Item {
    required property Window frame
    readonly property bool sideways: rotation % 180 !== 0

    // Not anchored: the stage is framed before the window's content has its size.
    x: (frame.width - width) / 2
    y: (frame.height - height) / 2
    width: sideways ? frame.height : frame.width
    height: sideways ? frame.width : frame.height
    LayoutMirroring.enabled: Languages.rightToLeft
    LayoutMirroring.childrenInherit: true
}
