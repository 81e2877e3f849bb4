import QtQuick
import Pottery.Kiosk
import Pottery.Staff
import Pottery.Ui

// A number among the settings. A button that is held goes on stepping.
SettingRow {
    id: root

    required property string key
    property string about
    // With %1 for the number, which is first multiplied by `factor`.
    property string unit: "%1"
    property real factor: 1
    property int decimals
    readonly property NumberSetting setting: NumberSetting {
        key: root.key
    }

    meaning: setting.heldBack ? qsTr("Another setting on this page keeps it from going further.") : about

    PillButton {
        objectName: `${root.key}-less`
        enabled: root.setting.canLower
        autoRepeat: true
        iconOnly: true
        iconName: "minus"
        text: qsTr("Less")
        Accessible.description: root.name
        onClicked: root.setting.step(-1)
    }

    FittedLabel {
        width: Theme.px(160)
        height: Theme.controlSize
        horizontalAlignment: Text.AlignHCenter
        verticalAlignment: Text.AlignVCenter
        text: root.unit.arg((root.factor * root.setting.value).toLocaleString(Qt.locale(Languages.current), "f", root.decimals))
        color: Theme.accent
    }

    PillButton {
        objectName: `${root.key}-more`
        enabled: root.setting.canRaise
        autoRepeat: true
        iconOnly: true
        iconName: "plus"
        text: qsTr("More")
        Accessible.description: root.name
        onClicked: root.setting.step(1)
    }
}
