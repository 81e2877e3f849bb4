pragma ComponentBehavior: Bound

import QtQuick
import Pottery.Kiosk
import Pottery.Ui

// Each language under its own name and in its own face.
Sheet {
    id: root

    required property list<string> offered

    title: qsTr("Language")
    contentWidth: Math.max(Theme.px(600), grid.width)

    Grid {
        id: grid

        anchors.horizontalCenter: parent.horizontalCenter
        columns: Theme.portrait ? (root.offered.length > 12 ? 3 : 2) : (root.offered.length > 15 ? 6 : 5)
        spacing: Theme.gap
        // Someone who cannot read this language finds their own where it was.
        LayoutMirroring.enabled: false

        Repeater {
            model: root.offered.length

            PillButton {
                required property int index
                readonly property string code: root.offered[index] ?? ""

                objectName: `language-${code}`
                width: Theme.px(grid.columns === 2 ? 360 : 270)
                primary: Languages.current === code
                text: Languages.nameOf(code)
                fontFamily: Languages.sansOf(code)
                onClicked: {
                    Languages.current = code;
                    root.dismiss();
                }
            }
        }
    }
}
