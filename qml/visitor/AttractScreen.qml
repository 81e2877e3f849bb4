import QtQuick
import Pottery.Kiosk
import Pottery.Scene
import Pottery.Ui

// The ghost potter throws one piece after another, until someone touches the screen.
Page {
    id: root

    required property PieceShelf pieces
    required property GhostPotter ghost
    property int current: -1
    // The finished pot is taken away while the next lump is put on.
    readonly property bool changing: change.running

    signal touched

    function throwNext() {
        current = (current + 1) % pieces.count;
        pieces.offer(current, ghost);
    }

    seal: "陶艺"
    title: qsTr("Make a pot")
    advice: qsTr("Knead, shape, glaze and fire it.")

    onActiveChanged: {
        admire.stop();
        change.stop();
        if (active)
            throwNext();
    }

    actions: PillButton {
        objectName: "begin"
        primary: true
        iconName: "fingertip"
        text: qsTr("Touch to begin")
        onClicked: root.touched()
    }

    Connections {
        function onThrown() {
            admire.start();
        }

        target: root.ghost
    }

    Timer {
        id: admire

        interval: 4000
        onTriggered: change.start()
    }

    Timer {
        id: change

        interval: 2 * Theme.gentle
        onTriggered: root.throwNext()
    }

    Rectangle {
        anchors.fill: parent
        z: -1
        color: Theme.darkness
        opacity: root.changing ? 1 : 0
        visible: opacity > 0

        Behavior on opacity {
            Fade {}
        }
    }

    MultiPointTouchArea {
        anchors.fill: parent
        z: -1
        onReleased: root.touched()
    }

    PieceLabel {
        anchors.right: parent.right
        anchors.rightMargin: Theme.margin
        y: Theme.px(300)
        width: Theme.px(380)
        pieces: root.pieces
        index: root.current
    }
}
