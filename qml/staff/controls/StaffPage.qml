pragma ComponentBehavior: Bound

import QtQuick
import Pottery.Kiosk
import Pottery.Ui

// A title, a row of tabs, and under them the room for the chosen tab's section.
Item {
    id: root

    default property alias content: body.data
    required property StaffDoor door
    required property StaffSheets sheets
    required property string title
    property list<string> tabs
    property int tab
    // The page's name in the settings, if it has any to put back.
    property string settingsPage
    // What staff are told will be put back.
    property string settingsName: title
    property alias actions: actionRow.data

    function spanOf(seconds: int): string {
        const minutes = Math.floor(seconds / 60);
        const hours = Math.floor(minutes / 60);
        return hours >= 48 ? qsTr("%L1 d", "days").arg(Math.floor(hours / 24)) : hours > 0 ? qsTr("%L1 h %L2 min").arg(hours).arg(minutes % 60) : qsTr("%L1 min").arg(minutes);
    }

    Heading {
        anchors.left: parent.left
        width: root.width - actionRow.width - Theme.gap
        height: Theme.controlSize
        maximumLineCount: 1
        verticalAlignment: Text.AlignVCenter
        text: root.title
        Accessible.role: Accessible.Heading
        Accessible.name: text
    }

    Row {
        id: actionRow

        anchors.right: parent.right
        spacing: Theme.smallGap

        PillButton {
            objectName: "defaults"
            visible: root.settingsPage !== ""
            iconName: "undo"
            text: qsTr("Defaults")
            onClicked: root.sheets.confirm(qsTr("Put this page's settings back to their defaults?"), root.settingsName, text, () => Settings.reset(root.settingsPage))
        }
    }

    Row {
        id: tabRow

        anchors.left: parent.left
        y: Theme.controlSize + Theme.px(4)

        Repeater {
            model: root.tabs.length

            Pressable {
                id: button

                required property int index

                objectName: `tab-${index}`
                width: Math.min(Theme.px(300), root.width / root.tabs.length)
                height: Theme.controlSize
                text: root.tabs[index] ?? ""
                chosen: root.tab === index
                Accessible.role: Accessible.PageTab
                onClicked: root.tab = index

                background: Rectangle {
                    y: button.height - height
                    width: button.width
                    height: button.chosen ? Theme.px(5) : Theme.hairline
                    color: button.chosen ? Theme.accent : Theme.line
                }

                FittedLabel {
                    anchors.fill: parent
                    anchors.margins: Theme.px(6)
                    horizontalAlignment: Text.AlignHCenter
                    verticalAlignment: Text.AlignVCenter
                    text: button.text
                    color: button.chosen ? Theme.accent : Theme.text
                }
            }
        }
    }

    Item {
        id: body

        anchors.fill: parent
        anchors.topMargin: tabRow.y + tabRow.height + Theme.px(20)
    }
}
