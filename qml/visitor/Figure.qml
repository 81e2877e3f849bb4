import QtQuick
import Pottery.Kiosk
import Pottery.Ui

// One live measure.
Column {
    id: root

    required property string name
    required property real value
    required property string unit
    property int decimals: 1
    property bool stressed

    Caption {
        text: root.name
    }

    Row {
        spacing: Theme.px(10)

        Heading {
            id: number

            height: Theme.px(64)
            text: root.value.toLocaleString(Qt.locale(Languages.current), "f", root.decimals)
            color: root.stressed ? Theme.accent : Theme.text
            font.pixelSize: Theme.figureSize
        }

        Label {
            anchors.baseline: number.baseline
            text: root.unit
            color: Theme.quietText
        }
    }
}
