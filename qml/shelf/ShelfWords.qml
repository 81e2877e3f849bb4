pragma ComponentBehavior: Bound

import QtQuick
import Pottery.Kiosk
import Pottery.Ui

// What is written above and below the pot on the wall. It is large, to be read from across a room.
Item {
    id: root

    required property int total
    // A pot is in the light, and it has just been kept.
    required property bool lit
    required property bool fresh
    required property Ware ware

    component Line: Heading {
        x: Theme.px(32)
        width: root.width - 2 * x
        wrapMode: maximumLineCount > 1 ? Text.WordWrap : Text.NoWrap
        maximumLineCount: 1
        horizontalAlignment: Text.AlignHCenter
    }

    Line {
        y: Theme.px(30)
        visible: !root.fresh
        text: Settings.values.museum_name
        elide: Text.ElideRight
        color: Theme.quietText
        font.family: Languages.serifFor(text, Languages.current)
        font.pixelSize: Theme.px(30)
    }

    Line {
        y: Theme.px(root.fresh || !Settings.values.museum_name ? 44 : 74)
        text: root.fresh ? qsTr("Fresh from the kiln!") : qsTr("Made here by visitors")
        color: root.fresh ? Theme.accent : Theme.text
        font.pixelSize: Theme.px(root.fresh ? 84 : 52)
    }

    Line {
        anchors.verticalCenter: parent.verticalCenter
        visible: root.total === 0
        maximumLineCount: 3
        text: qsTr("Make a pot, and it will stand here.")
        color: Theme.accent
    }

    Column {
        anchors.bottom: parent.bottom
        anchors.bottomMargin: Theme.px(34)
        width: root.width
        opacity: root.lit ? 1 : 0
        visible: opacity > 0

        Line {
            text: root.ware.name
            font.pixelSize: Theme.px(46)
        }

        Line {
            text: Array.of(root.ware.period, root.ware.place).filter(words => words).join("  ·  ")
            elide: Text.ElideRight
            color: Theme.quietText
            font.family: Theme.sans
            font.pixelSize: Theme.px(26)
        }

        Behavior on opacity {
            Fade {}
        }
    }
}
