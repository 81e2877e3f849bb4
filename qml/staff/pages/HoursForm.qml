pragma ComponentBehavior: Bound

import QtQuick
import Pottery.Kiosk
import Pottery.Staff
import Pottery.Ui

// The week's opening hours, a day at a time.
Form {
    id: root

    required property Sleep sleep
    readonly property HoursSetting hours: HoursSetting {
        settings: Settings
        weekday: 1
    }
    property date now: new Date()
    readonly property Timer clock: Timer {
        interval: 10000
        repeat: true
        running: root.visible
        triggeredOnStart: true
        onTriggered: root.now = new Date()
    }

    SwitchRow {
        key: "sleep_when_closed"
        name: qsTr("Sleep outside opening hours")
        meaning: (root.sleep.trustsClock ? qsTr("A touch wakes it. This PC's clock says %1.") : qsTr("It stays awake, because this PC's clock is wrong: %1.")).arg(root.now.toLocaleString(Qt.locale(Languages.current), Locale.ShortFormat))
    }

    Row {
        topPadding: Theme.gap
        spacing: Theme.smallGap

        Repeater {
            model: 7

            Tile {
                id: day

                required property int index
                readonly property HoursSetting own: HoursSetting {
                    settings: Settings
                    weekday: day.index + 1
                }

                objectName: `weekday-${index}`
                width: Math.floor((root.width + Theme.smallGap) / 7) - Theme.smallGap
                height: Theme.px(132)
                text: Qt.locale(Languages.current).standaloneDayName((index + 1) % 7, Locale.ShortFormat)
                chosen: root.hours.weekday === index + 1
                onClicked: root.hours.weekday = index + 1

                Caption {
                    anchors.centerIn: parent
                    horizontalAlignment: Text.AlignHCenter
                    lineHeight: 0.85
                    text: day.own.open ? `${day.own.opens}\n${day.own.closes}` : "–"
                    font.family: "Noto Sans"
                }
            }
        }
    }

    ToggleRow {
        key: "openToday"
        name: qsTr("Open on this day")
        lit: root.hours.open
        onToggled: root.hours.toggle()
    }

    StepRow {
        key: "opens"
        visible: root.hours.open
        name: qsTr("Opens at")
        value: root.hours.opens
        onStepped: way => root.hours.shift(way, 0)
    }

    StepRow {
        key: "closes"
        visible: root.hours.open
        name: qsTr("Closes at")
        value: root.hours.closes
        onStepped: way => root.hours.shift(0, way)
    }

    ActionRow {
        key: "spreadHours"
        visible: root.hours.open
        name: qsTr("Use these hours on every open day")
        iconName: "calendar"
        verb: qsTr("Apply")
        onClicked: root.hours.spread()
    }
}
