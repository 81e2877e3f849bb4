import QtQuick
import Pottery.Kiosk
import Pottery.Ui

// A museum label for a glaze. Children go at its foot.
Column {
    id: root

    required property Ware ware
    property bool explains: true

    anchors.right: parent.right
    anchors.rightMargin: Theme.margin
    y: Theme.px(190)
    width: Theme.px(400)
    spacing: Theme.px(8)

    Label {
        // In Chinese the name says it already.
        visible: text !== "" && text !== root.ware.name
        text: root.ware.chineseName
        color: Theme.accent
        font.family: Theme.hanSerif
        font.pixelSize: Theme.px(36)
    }

    Heading {
        width: parent.width
        text: root.ware.name
        font.pixelSize: Theme.px(40)
    }

    Caption {
        width: parent.width
        visible: text !== ""
        text: `${root.ware.period}\n${root.ware.place}`.trim()
    }

    Label {
        width: parent.width
        visible: root.explains
        topPadding: Theme.px(8)
        text: root.ware.cause
        font.pixelSize: Theme.px(24)
    }
}
