pragma ComponentBehavior: Bound

import QtQuick
import Pottery.Scene
import Pottery.Ui

Grid {
    id: root

    required property Decorator decorator

    readonly property list<string> keys: ["key-fret", "lotus-petals", "waves", "clouds", "ruyi", "plantain", "flower-scroll", "coins", "spirals", "lattice"]
    readonly property list<string> names: [qsTr("Key fret"), qsTr("Lotus petals"), qsTr("Waves"), qsTr("Clouds"), qsTr("Ruyi heads"), qsTr("Plantain leaves"), qsTr("Flower scroll"), qsTr("Coins"), qsTr("Spirals"), qsTr("Lattice")]

    columns: 5
    spacing: Theme.smallGap

    Repeater {
        model: root.keys.length

        Swatch {
            id: swatch

            required property int index

            objectName: `motif-${root.keys[index]}`
            height: Theme.controlSize
            text: root.names[index]
            chosen: root.decorator.motif === root.keys[index]
            onClicked: root.decorator.motif = root.keys[index]

            Image {
                anchors.centerIn: parent
                sourceSize.width: Theme.swatchSize - Theme.px(16)
                source: `image://motif/${root.keys[swatch.index]}/${Theme.hex(swatch.chosen ? Theme.accent : Theme.text)}`
            }
        }
    }
}
