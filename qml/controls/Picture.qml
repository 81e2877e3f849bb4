import QtQuick
import Pottery.Ui

// A square picture that is drawn on another thread, and fades in.
Image {
    required property int size

    width: size
    height: size
    sourceSize.width: size
    asynchronous: true
    opacity: status === Image.Ready ? 1 : 0

    Behavior on opacity {
        Fade {}
    }
}
