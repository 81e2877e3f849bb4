pragma ComponentBehavior: Bound

import QtQuick
import Pottery.Scene
import Pottery.Ui

// The pigments, in the colours that they fire to, and the three brushes.
Column {
    id: root

    required property Decorator decorator
    // Borders leave room for one row: no eraser, and one button that goes through the widths.
    property bool compact

    // In the order of Decorator.Pigment.
    readonly property list<string> pigmentNames: [qsTr("Cobalt"), qsTr("Iron"), qsTr("Copper"), qsTr("White")]
    readonly property list<real> widths: [2, 5, 11]
    readonly property list<string> widthNames: [qsTr("Fine"), qsTr("Medium", "brush"), qsTr("Broad")]

    spacing: Theme.smallGap

    component Choice: Tile {
        width: Theme.swatchSize
        height: Theme.swatchSize
    }

    component Brush: Choice {
        id: brush

        required property int size

        text: root.widthNames[size]

        Rectangle {
            anchors.centerIn: parent
            width: Theme.px(52)
            height: Theme.px(2.2 * root.widths[brush.size])
            radius: height / 2
            rotation: -20
            antialiasing: true
            color: Theme.text
        }
    }

    Row {
        spacing: Theme.smallGap

        Repeater {
            model: root.pigmentNames.length

            Choice {
                id: pigment

                required property int index

                objectName: `pigment-${index}`
                text: root.pigmentNames[index]
                chosen: root.decorator.pigment === index
                onClicked: root.decorator.pigment = index

                Rectangle {
                    anchors.centerIn: parent
                    width: Theme.px(42)
                    height: width
                    radius: width / 2
                    color: Theme.pigmentColours[pigment.index]
                    border.color: Theme.quietText
                }
            }
        }

        Brush {
            objectName: "nextWidth"
            visible: root.compact
            size: root.decorator.brushWidth < root.widths[1] ? 0 : root.decorator.brushWidth < root.widths[2] ? 1 : 2
            onClicked: root.decorator.brushWidth = root.widths[(size + 1) % root.widths.length]
        }
    }

    Row {
        visible: !root.compact
        spacing: Theme.smallGap

        Repeater {
            model: root.widths.length

            Brush {
                required property int index

                objectName: `width-${index}`
                size: index
                chosen: root.decorator.brushWidth === root.widths[index]
                onClicked: root.decorator.brushWidth = root.widths[index]
            }
        }

        Choice {
            objectName: "eraser"
            iconName: "sponge"
            text: qsTr("Eraser")
            chosen: root.decorator.pigment === Decorator.Eraser
            onClicked: root.decorator.pigment = Decorator.Eraser
        }
    }
}
