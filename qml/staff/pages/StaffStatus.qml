import QtQuick
import Pottery.Kiosk
import Pottery.Staff
import Pottery.Ui

StaffPage {
    id: root

    readonly property Health health: door.health

    tabs: [qsTr("This PC"), qsTr("Problems (%L1)").arg(door.problems.count), qsTranslate("GroupList", "All kiosks"), qsTr("Hub")]
    settingsPage: tab === 3 ? "hub" : ""
    settingsName: tabs[tab] ?? ""

    onTabChanged: {
        if (tab === 2)
            door.reporter.reportToServer();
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
            value: Theme.whole(root.door.graphics.frameRate)
        }

        Fact {
            name: qsTr("Drawn by")
            value: root.door.graphics.renderer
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

    FleetList {
        anchors.fill: parent
        visible: root.tab === 2
        page: root
    }

    HubForm {
        visible: root.tab === 3
        hub: root.door.hub
        sheets: root.sheets
    }

    ProblemList {
        visible: root.tab === 1
        width: parent.width
        size: Theme.portrait ? 8 : 7
        lines: root.door.problems.count > 0 ? Array.from(root.door.problems.lines(Languages.current)) : []
        warnings: root.door.problems.count > 0 ? Array.from(root.door.problems.areWarnings()) : []
    }

    Label {
        visible: root.tab === 1 && root.door.problems.count === 0
        width: parent.width
        text: qsTr("Nothing has gone wrong since the program started.")
        color: Theme.quietText
    }
}
