import QtQuick
import QtQuick.Templates as T
import Pottery.Ui

T.AbstractButton {
    id: root

    property string iconName
    // The screen's one main action. Its icon follows its text.
    property bool primary
    property bool iconOnly
    property string fontFamily: Theme.sans
    readonly property color ink: primary ? Theme.accentText : Theme.text

    implicitWidth: iconOnly ? implicitHeight : row.implicitWidth + Theme.px(primary ? 84 : 60)
    implicitHeight: Theme.controlSize
    opacity: enabled ? 1 : 0.35
    Accessible.name: text

    background: Plate {
        radius: height / 2
        down: root.down
        primary: root.primary
    }

    Row {
        id: row

        anchors.centerIn: parent
        spacing: Theme.px(14)
        layoutDirection: root.primary ? Qt.RightToLeft : Qt.LeftToRight

        Icon {
            anchors.verticalCenter: parent.verticalCenter
            visible: name !== ""
            name: root.iconName
            color: root.ink
        }

        Label {
            anchors.verticalCenter: parent.verticalCenter
            visible: !root.iconOnly
            text: root.text
            color: root.ink
            font.family: root.fontFamily
        }
    }

    Behavior on opacity {
        Fade {
            duration: Theme.quick
        }
    }
}
