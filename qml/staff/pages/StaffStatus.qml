pragma ComponentBehavior: Bound

import QtQuick
import Pottery.Kiosk
import Pottery.Staff
import Pottery.Ui

StaffPage {
    id: root

    readonly property Health health: door.health

    function spanOf(seconds: int): string {
        const minutes = Math.floor(seconds / 60);
        const hours = Math.floor(minutes / 60);
        return hours >= 48 ? qsTr("%L1 d", "days").arg(Math.floor(hours / 24)) : hours > 0 ? qsTr("%L1 h %L2 min").arg(hours).arg(minutes % 60) : qsTr("%L1 min").arg(minutes);
    }

    tabs: [qsTr("This PC"), qsTr("Problems (%L1)").arg(door.problems.recent.length)]

    component Fact: Rectangle {
        id: fact

        required property string name
        required property string value
        property bool alarming

        width: (facts.width + facts.spacing) / facts.columns - facts.spacing
        height: Theme.px(150)
        radius: Theme.cornerRadius
        color: Theme.panel

        FittedLabel {
            x: Theme.px(24)
            y: Theme.px(16)
            width: fact.width - 2 * x
            maximumLineCount: 1
            text: fact.name
            color: Theme.quietText
            font.pixelSize: Theme.px(22)
        }

        Heading {
            x: Theme.px(24)
            y: Theme.px(54)
            width: fact.width - 2 * x
            height: Theme.px(84)
            verticalAlignment: Text.AlignVCenter
            text: fact.value
            color: fact.alarming ? Theme.alarm : Theme.text
            font.pixelSize: Theme.px(40)
        }
    }

    Timer {
        interval: 5000
        repeat: true
        running: true
        triggeredOnStart: true
        onTriggered: root.health.review()
    }

    Grid {
        id: facts

        visible: root.tab === 0
        width: parent.width
        columns: Theme.portrait ? 2 : 3
        spacing: Theme.gap

        Fact {
            name: qsTr("Version")
            value: root.health.version
        }

        Fact {
            name: qsTr("Running for")
            value: root.spanOf(root.health.secondsUp)
        }

        Fact {
            name: qsTr("Since a visitor's last touch")
            value: root.spanOf(root.health.secondsUp - root.door.lastTouch)
        }

        Fact {
            name: qsTr("Frames a second, as visitors saw it")
            value: "%L1".arg(Math.round(root.health.frameRate))
        }

        Fact {
            name: qsTr("Drawn by")
            value: root.health.renderer
        }

        Fact {
            name: qsTr("Free disk space")
            value: qsTr("%1 GB").arg(root.health.freeGigabytes.toLocaleString(Qt.locale(Languages.current), "f", 1))
            alarming: root.health.freeGigabytes < 1
        }
    }

    Form {
        anchors.top: facts.bottom
        anchors.topMargin: Theme.px(24)
        visible: root.tab === 0

        ActionRow {
            key: "changePin"
            name: qsTr("Staff PIN")
            iconName: "lock"
            verb: qsTr("Change")
            onClicked: root.door.changePin()
        }

        ActionRow {
            key: "restartKiosk"
            name: qsTr("Restart the program")
            iconName: "restart"
            verb: qsTr("Restart")
            onClicked: root.sheets.confirm(name, "", verb, () => root.door.restartWanted())
        }

        ActionRow {
            key: "exitKiosk"
            name: qsTr("Exit the program")
            meaning: qsTr("Visitors can then reach whatever is behind it.")
            iconName: "power"
            verb: qsTr("Exit")
            onClicked: root.sheets.confirm(name, meaning, verb, () => root.door.exitWanted())
        }
    }

    ProblemList {
        visible: root.tab === 1
        width: parent.width
        size: Theme.portrait ? 8 : 7
        lines: Array.from(root.door.problems.recent)
    }

    Label {
        visible: root.tab === 1 && root.door.problems.recent.length === 0
        width: parent.width
        text: qsTr("Nothing has gone wrong since the program started.")
        color: Theme.quietText
    }
}
