pragma ComponentBehavior: Bound

import QtQuick
import Pottery.Kiosk
import Pottery.Ui

// Every kiosk that shares the gallery, with those that need a person first.
Item {
    id: root

    required property StaffPage page
    readonly property Reporter reporter: page.door.reporter
    readonly property OwnIdentity identity: page.door.identity
    readonly property bool shares: page.door.sharing.enabled

    // It is given the id, because the rows may move while staff are asked.
    function retire(kiosk: string, verb: string) {
        page.sheets.confirm(qsTr("Is this kiosk gone for good?"), qsTr("It leaves the list. Its figures still count."), verb, () => reporter.retire(kiosk));
    }

    Form {
        ActionRow {
            key: "kioskName"
            name: qsTr("This kiosk's name")
            meaning: root.identity.name
            iconName: "brush"
            verb: qsTranslate("TextRow", "Type")
            onClicked: root.page.sheets.askForText(name, root.identity.name, text => root.page.sheets.explain(root.identity.rename(text)))
        }

        Label {
            visible: text !== ""
            width: parent.width
            padding: Theme.gap
            maximumLineCount: 2
            elide: Text.ElideRight
            text: root.shares ? root.reporter.error : qsTr("Kiosks that share a server are listed here.")
            color: root.shares ? Theme.alarm : Theme.quietText
        }

        Repeater {
            model: root.shares ? Math.min(pager.size, root.reporter.count - pager.first) : 0

            SettingRow {
                id: row

                required property int index
                readonly property int place: pager.first + index
                readonly property int news: root.reporter.revision
                readonly property string concerns: news >= 0 ? root.reporter.concernsOf(place) : ""
                readonly property string quiet: news >= 0 ? root.reporter.quietOne(place) : ""

                name: news >= 0 ? root.reporter.nameOf(place).slice(0, 36) : ""
                meaning: qsTr("Last heard %1 ago.").arg(root.page.spanOf(news >= 0 ? root.reporter.secondsSince(place) : 0)) + " " + (concerns.length > 110 ? `${concerns.slice(0, 110)}…` : concerns)

                PillButton {
                    objectName: `retire-${row.index}`
                    visible: row.quiet !== ""
                    iconOnly: true
                    iconName: "bin"
                    text: qsTr("Remove")
                    onClicked: root.retire(row.quiet, text)
                }

                Item {
                    width: Theme.controlSize
                    height: width

                    Icon {
                        anchors.centerIn: parent
                        name: row.concerns ? "info" : "check"
                        size: Theme.px(56)
                        color: row.concerns ? Theme.alarm : Theme.quietText
                    }
                }
            }
        }
    }

    Pager {
        id: pager

        anchors.left: parent.left
        anchors.bottom: parent.bottom
        count: root.shares ? root.reporter.count : 0
        size: (Theme.portrait ? 8 : 4) - (root.reporter.error ? 1 : 0)
    }
}
