pragma ComponentBehavior: Bound

import QtQuick
import Pottery.Scene
import Pottery.Ui

// The pigments, in the colours that they fire to, and the three brushes.
Column {
    id: root

    required property Decorator decorator
    property bool offersEraser: true

    // In the order of Decorator.Pigment.
    readonly property list<string> pigmentNames: [qsTr("Cobalt"), qsTr("Iron"), qsTr("Copper"), qsTr("White")]
    readonly property list<real> widths: [2, 5, 11]
    readonly property list<string> widthNames: [qsTr("Fine"), qsTr("Medium"), qsTr("Broad")]

    spacing: Theme.swatchGap

    component Choice: Tile {
        width: Theme.swatchSize
        height: Theme.swatchSize
        compact: true
    }

    Row {
        spacing: Theme.swatchGap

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
                    width: Theme.px(48)
                    height: width
                    radius: width / 2
                    color: Theme.pigmentColours[pigment.index]
                    border.color: Theme.quietText
                }
            }
        }
    }

    Row {
        spacing: Theme.swatchGap

        Repeater {
            model: root.widths.length

            Choice {
                id: brush

                required property int index

                objectName: `width-${index}`
                text: root.widthNames[index]
                chosen: root.decorator.brushWidth === root.widths[index]
                onClicked: root.decorator.brushWidth = root.widths[index]

                Rectangle {
                    anchors.centerIn: parent
                    width: Theme.px(56)
                    height: Theme.px(2.4 * root.widths[brush.index])
                    radius: height / 2
                    rotation: -20
                    antialiasing: true
                    color: Theme.text
                }
            }
        }

        Choice {
            objectName: "eraser"
            visible: root.offersEraser
            text: qsTr("Eraser")
            chosen: root.decorator.pigment === Decorator.Eraser
            onClicked: root.decorator.pigment = Decorator.Eraser

            Icon {
                anchors.centerIn: parent
                name: "sponge"
                size: Theme.px(52)
            }
        }
    }
}
