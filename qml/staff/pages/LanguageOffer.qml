pragma ComponentBehavior: Bound

import QtQuick
import Pottery.Kiosk
import Pottery.Ui

// Which languages visitors may choose, and which one a visit begins in.
Item {
    id: root

    Grid {
        id: grid

        readonly property int places: Theme.portrait ? 10 : 12

        width: parent.width
        columns: Theme.portrait ? 1 : 2
        columnSpacing: Theme.px(48)
        rowSpacing: Theme.smallGap

        Repeater {
            model: grid.places

            Row {
                id: line

                required property int index
                readonly property string code: Languages.codes[pager.first + index] ?? ""

                visible: code !== ""
                spacing: Theme.smallGap

                ListButton {
                    objectName: `offer-${line.code}`
                    width: (grid.width + grid.columnSpacing) / grid.columns - grid.columnSpacing - usual.width - line.spacing
                    enabled: !usual.chosen
                    opacity: 1
                    iconName: chosen ? "check" : "close"
                    text: Languages.nameOf(line.code)
                    chosen: Array.from(Settings.languages).includes(line.code)
                    Accessible.role: Accessible.CheckBox
                    Accessible.checkable: true
                    onClicked: Settings.toggle("languages_off", line.code)
                }

                PillButton {
                    id: usual

                    objectName: `first-${line.code}`
                    width: Theme.px(280)
                    radius: Theme.cornerRadius
                    iconName: chosen ? "star" : ""
                    text: qsTr("Begin in this")
                    chosen: Settings.language === line.code
                    Accessible.role: Accessible.RadioButton
                    onClicked: Settings.set("language", line.code)
                }
            }
        }
    }

    Pager {
        id: pager

        anchors.left: parent.left
        anchors.bottom: parent.bottom
        count: Languages.codes.length
        size: grid.places
    }
}
