import QtQuick
import Pottery.Ui

// The QR code that takes a pot to its maker's phone. With no link there is none.
Item {
    id: root

    required property string link
    // The pot's page is up.
    required property bool ready
    // The height that it may take.
    required property real room

    height: code.y + code.height
    visible: link !== ""

    QrCode {
        id: code

        anchors.left: parent.left
        y: Theme.smallGap
        width: Math.max(Theme.px(150), Math.min(Theme.px(250), Math.floor(root.room - y)))
        link: root.link
        Accessible.name: advice.text
    }

    FittedLabel {
        id: advice

        anchors.left: code.right
        anchors.right: parent.right
        anchors.leftMargin: Theme.px(22)
        anchors.rightMargin: Theme.portrait ? 0 : Theme.px(24)
        y: code.y
        height: code.height
        verticalAlignment: Text.AlignVCenter
        maximumLineCount: 9
        text: root.ready ? qsTr("Scan this to take your pot home.") : qsTr("Your pot is still waiting to go up. Scan now, and open the link later.")
        color: root.ready ? Theme.text : Theme.quietText
        font.pixelSize: Theme.storySize
    }
}
