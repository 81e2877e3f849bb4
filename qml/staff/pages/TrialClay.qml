import QtQuick
import Pottery.Kiosk
import Pottery.Scene
import Pottery.Ui

// Clay of its own to try the settings on. A change of settings brings a fresh lump.
Item {
    id: root

    required property bool kneading

    function renew() {
        stage.workpiece.body = Settings.clay;
        stage.workpiece.startAgain(Workpiece.Medium);
        stage.renew();
        stage.settle();
    }

    onKneadingChanged: renewal.restart()
    Component.onCompleted: {
        Settings.tune(stage.controller);
        renew();
    }

    Connections {
        function onChanged() {
            renewal.restart();
        }

        target: Settings
    }

    // It waits until the stage has seen the change too.
    Timer {
        id: renewal

        interval: 0
        onTriggered: root.renew()
    }

    Stage {
        id: stage

        objectName: "trial"
        width: root.width
        height: root.height
        inset: true
        wet: true
        place: root.kneading ? ClayTravel.Bench : ClayTravel.Wheel
        mode: root.kneading ? PotteryController.Kneading : PotteryController.Shaping
        controller.slumping.allowed: Settings.values.slumping === "always"
        wheelSpeed: Access.calm ? 0 : 34
    }

    Rectangle {
        anchors.fill: parent
        color: "transparent"
        border.color: Theme.line
        border.width: Theme.hairline
    }

    Caption {
        anchors.left: parent.left
        anchors.margins: y
        y: Theme.px(20)
        width: root.width - 2 * y
        text: qsTr("Try it here") + (root.kneading ? "" : "\n" + qsTr("%L1 mm high, %L2 mm wide").arg(Math.round(stage.workpiece.height)).arg(Math.round(stage.workpiece.diameter)))
    }

    PillButton {
        objectName: "freshClay"
        anchors.right: parent.right
        anchors.bottom: parent.bottom
        anchors.margins: Theme.gap
        iconOnly: true
        iconName: "restart"
        text: qsTr("Start again")
        onClicked: root.renew()
    }
}
