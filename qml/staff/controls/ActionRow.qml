import QtQuick
import Pottery.Ui

// Something that staff can do.
SettingRow {
    id: root

    required property string key
    required property string verb
    required property string iconName

    signal clicked

    PillButton {
        objectName: root.key
        width: Theme.px(320)
        iconName: root.iconName
        text: root.verb
        onClicked: root.clicked()
    }
}
