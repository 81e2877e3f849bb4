import QtQuick
import Pottery.Ui

// Choices at lower left, which come and go.
Column {
    required property bool shown

    anchors.bottom: parent.bottom
    anchors.bottomMargin: Theme.aboveButtons
    x: Theme.margin
    spacing: Theme.gap
    enabled: shown
    opacity: shown ? 1 : 0
    visible: opacity > 0

    Behavior on opacity {
        Fade {
            duration: Theme.quick
        }
    }
}
