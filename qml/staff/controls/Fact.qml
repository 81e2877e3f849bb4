import QtQuick
import Pottery.Ui

// A named figure, as one cell of a Grid.
Rectangle {
    id: root

    required property string name
    required property string value
    property bool alarming
    readonly property Grid grid: parent as Grid

    width: (grid.width + grid.spacing) / grid.columns - grid.spacing
    height: Theme.px(150)
    radius: Theme.cornerRadius
    color: Theme.panel

    FittedLabel {
        x: Theme.px(24)
        y: Theme.px(16)
        width: root.width - 2 * x
        maximumLineCount: 1
        text: root.name
        color: Theme.quietText
        font.pixelSize: Theme.px(22)
    }

    Heading {
        x: Theme.px(24)
        y: Theme.px(54)
        width: root.width - 2 * x
        height: Theme.px(84)
        verticalAlignment: Text.AlignVCenter
        text: root.value
        color: root.alarming ? Theme.alarm : Theme.text
        font.pixelSize: Theme.px(40)
    }
}
