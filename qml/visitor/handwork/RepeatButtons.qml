import QtQuick
import Pottery.Scene
import Pottery.Ui

// How many times the chosen thing stands round the pot, and the button that takes it off.
Row {
    id: root

    required property Builder builder

    spacing: Theme.smallGap

    Tile {
        objectName: "fewer"
        width: Theme.px(130)
        enabled: root.builder.repeats > root.builder.leastRepeats
        iconName: "minus"
        text: qsTr("Fewer")
        onClicked: --root.builder.repeats
    }

    FittedLabel {
        objectName: "repeats"
        anchors.verticalCenter: parent.verticalCenter
        width: Theme.px(80)
        height: Theme.px(70)
        maximumLineCount: 1
        horizontalAlignment: Text.AlignHCenter
        verticalAlignment: Text.AlignVCenter
        text: `×${Theme.whole(root.builder.repeats)}`
        color: root.builder.mostRepeats > 1 ? Theme.text : Theme.quietText
        font.family: Theme.serif
        font.pixelSize: Theme.nameSize
    }

    Tile {
        objectName: "repeat"
        width: Theme.px(130)
        enabled: root.builder.repeats < root.builder.mostRepeats
        iconName: "plus"
        text: qsTr("More")
        onClicked: ++root.builder.repeats
    }

    Tile {
        objectName: "takeOff"
        width: Theme.px(130)
        enabled: root.builder.hasChosen
        iconName: "bin"
        text: qsTr("Remove")
        onClicked: root.builder.remove()
    }
}
