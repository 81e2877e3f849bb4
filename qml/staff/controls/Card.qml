import QtQuick
import Pottery.Ui

// A picture that can be ticked.
Pressable {
    id: root

    // Empty for an empty place.
    required property string picture
    property bool named: true
    property bool starred

    visible: picture !== ""
    Accessible.role: Accessible.CheckBox
    Accessible.checkable: true

    Picture {
        anchors.horizontalCenter: parent.horizontalCenter
        y: ((root.named ? name.y : root.height) - size) / 2
        size: Math.min(root.width, root.named ? name.y : root.height) - Theme.px(24)
        source: root.picture
    }

    FittedLabel {
        id: name

        anchors.bottom: parent.bottom
        anchors.bottomMargin: Theme.px(6)
        x: Theme.px(8)
        visible: root.named
        width: root.width - 2 * x
        height: Theme.px(60)
        horizontalAlignment: Text.AlignHCenter
        verticalAlignment: Text.AlignVCenter
        elide: Text.ElideRight
        text: root.text
        font.pixelSize: Theme.px(22)
    }

    Rectangle {
        anchors.right: parent.right
        anchors.rightMargin: y
        y: Theme.px(12)
        width: Theme.px(40)
        height: width
        radius: width / 2
        color: root.chosen ? Theme.accent : Theme.darkness
        border.color: root.chosen ? Theme.accent : Theme.line
        border.width: Theme.px(2)

        Icon {
            anchors.centerIn: parent
            name: root.chosen ? "check" : ""
            size: Theme.px(28)
            color: Theme.accentText
        }
    }

    Icon {
        anchors.left: parent.left
        anchors.leftMargin: y
        y: Theme.px(12)
        name: root.starred ? "star" : ""
        color: Theme.accent
    }
}
