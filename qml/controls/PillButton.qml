import QtQuick
import Pottery.Ui

Pressable {
    id: root

    property string iconName
    property bool iconOnly
    property real mostWidth: Theme.px(primary ? 470 : 400)
    property string fontFamily: Theme.sans
    readonly property color ink: primary ? Theme.accentText : chosen ? Theme.accent : Theme.text
    readonly property real trimmings: 2 * padding + (iconName ? Theme.iconSize + row.spacing : 0)

    implicitWidth: iconOnly ? implicitHeight : Math.max(implicitHeight, Math.min(mostWidth, natural.width + trimmings))
    implicitHeight: Theme.controlSize
    padding: Theme.px(primary ? 36 : 26)
    radius: height / 2

    Label {
        id: natural

        visible: false
        text: root.text
        font: words.font
    }

    Row {
        id: row

        anchors.centerIn: parent
        spacing: Theme.px(12)
        layoutDirection: root.primary ? Qt.RightToLeft : Qt.LeftToRight

        Icon {
            anchors.verticalCenter: parent.verticalCenter
            visible: name !== ""
            name: root.iconName
            color: root.ink
        }

        FittedLabel {
            id: words

            visible: !root.iconOnly
            width: Math.min(natural.width, root.width - root.trimmings) + 2
            height: root.height - Theme.px(8)
            horizontalAlignment: Text.AlignHCenter
            verticalAlignment: Text.AlignVCenter
            text: root.text
            color: root.ink
            font.family: root.fontFamily
        }
    }
}
