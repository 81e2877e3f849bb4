pragma ComponentBehavior: Bound

import QtQuick
import Pottery.Ui

// One of a few named choices.
SettingRow {
    id: root

    required property string key
    required property list<string> choices
    required property int current

    signal chosen(index: int)

    Repeater {
        model: root.choices.length

        PillButton {
            required property int index

            objectName: `${root.key}-${index}`
            width: Theme.px(root.choices.length > 3 ? 140 : 196)
            padding: Theme.px(10)
            radius: Theme.cornerRadius
            text: root.choices[index] ?? ""
            chosen: root.current === index
            Accessible.role: Accessible.RadioButton
            onClicked: root.chosen(index)
        }
    }
}
