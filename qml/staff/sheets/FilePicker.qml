pragma ComponentBehavior: Bound

import QtQuick
import Pottery.Staff
import Pottery.Ui

// Picks a folder or a file by touch.
Sheet {
    id: root

    property bool takesFolder

    signal picked(path: string)

    function begin(purpose: string, patterns: var, folderWillDo: bool) {
        title = purpose;
        takesFolder = folderWillDo;
        view.patterns = patterns;
        view.refresh();
        open = true;
    }

    function pick(path: string) {
        open = false;
        picked(path);
    }

    contentWidth: Theme.px(Theme.portrait ? 940 : 1400)

    FolderView {
        id: view

        objectName: "folderView"
        onSetupChanged: pager.wanted = 0
    }

    // A stick may be plugged in meanwhile.
    Timer {
        interval: 1500
        repeat: true
        running: root.open && view.path === ""
        onTriggered: view.refresh()
    }

    Row {
        spacing: Theme.gap

        PillButton {
            id: up

            objectName: "up"
            enabled: view.path !== ""
            iconOnly: true
            iconName: "back"
            text: qsTr("Back")
            onClicked: view.goUp()
        }

        FittedLabel {
            width: root.contentWidth - up.width - Theme.gap - (pager.visible ? pager.width + Theme.gap : 0)
            height: up.height
            verticalAlignment: Text.AlignVCenter
            wrapMode: view.path ? Text.NoWrap : Text.WordWrap
            elide: view.path ? Text.ElideLeft : Text.ElideNone
            text: view.path || qsTr("Plug in a USB stick, or choose a place.")
            color: Theme.quietText
        }

        Pager {
            id: pager

            count: view.names.length
            size: entries.columns * entries.lines
        }
    }

    Grid {
        id: entries

        readonly property int lines: Theme.portrait ? 7 : 4

        width: root.contentWidth
        height: lines * (Theme.controlSize + spacing) - spacing
        columns: Theme.portrait ? 2 : 3
        spacing: Theme.smallGap

        Repeater {
            model: pager.size

            ListButton {
                required property int index
                readonly property int number: pager.first + index

                objectName: `entry-${text}`
                visible: number < view.names.length
                width: (entries.width + entries.spacing) / entries.columns - entries.spacing
                iconName: number < view.folders ? "folder" : "file"
                text: view.names[number] ?? ""
                onClicked: number < view.folders ? view.path = view.paths[number] : root.pick(view.paths[number])
            }
        }
    }

    Row {
        anchors.horizontalCenter: parent.horizontalCenter
        spacing: Theme.gap

        PillButton {
            objectName: "decline"
            iconName: "close"
            text: qsTr("Cancel")
            onClicked: root.open = false
        }

        PillButton {
            objectName: "useFolder"
            visible: root.takesFolder
            enabled: view.path !== ""
            primary: true
            iconName: "check"
            text: qsTr("Use this folder")
            onClicked: root.pick(view.path)
        }
    }
}
