pragma ComponentBehavior: Bound

import QtQuick
import Pottery.Ui

// A kept pot's surface, unrolled.
Item {
    id: root

    required property string path
    readonly property bool hasParts: parts.filled
    readonly property bool ready: outside.ready && inside.ready && base.ready && floor.ready && parts.ready
    // The discs are in a column at the side, or on an upright screen, in a row below.
    readonly property real disc: Theme.portrait ? (hasParts ? 0.24 : 0.32) * height : (height + Theme.smallGap) / (hasParts ? 3 : 2) - Theme.smallGap
    readonly property real wallWidth: Theme.portrait ? width : width - Theme.px(390)
    readonly property real wallHeight: (Theme.portrait ? height - disc - Theme.smallGap : height) - Theme.smallGap

    component Side: Rectangle {
        id: side

        required property int number
        required property string name
        readonly property bool ready: picture.status === Image.Ready
        readonly property bool filled: picture.implicitWidth > 1

        radius: Theme.cornerRadius
        color: Theme.panel

        Caption {
            id: caption

            x: Theme.px(18)
            y: Theme.px(6)
            width: side.width - 2 * x
            text: side.name
        }

        Image {
            id: picture

            objectName: `side-${side.number}`
            anchors.fill: parent
            anchors.margins: Theme.px(12)
            anchors.topMargin: caption.y + caption.height
            source: root.path ? `image://unrolled/${side.number}/${encodeURIComponent(root.path)}` : ""
            asynchronous: true
            cache: false
            mipmap: true
            fillMode: Image.PreserveAspectFit
        }
    }

    component Disc: Side {
        width: Theme.portrait ? (root.width + Theme.smallGap) / (root.hasParts ? 3 : 2) - Theme.smallGap : root.width - root.wallWidth - Theme.smallGap
        height: root.disc
    }

    Column {
        anchors.left: parent.left
        spacing: Theme.smallGap

        Side {
            id: outside

            width: root.wallWidth
            height: 0.56 * root.wallHeight
            number: 0
            name: qsTr("Outside")
        }

        Side {
            id: inside

            width: root.wallWidth
            height: 0.44 * root.wallHeight
            number: 1
            name: qsTranslate("PlinthScreen", "Inside")
        }
    }

    Grid {
        anchors.right: parent.right
        anchors.bottom: parent.bottom
        columns: Theme.portrait ? 3 : 1
        spacing: Theme.smallGap

        Disc {
            id: base

            number: 2
            name: qsTranslate("PlinthScreen", "Base")
        }

        Disc {
            id: floor

            number: 3
            name: qsTr("From above")
        }

        Disc {
            id: parts

            visible: root.hasParts
            number: 4
            name: qsTr("Parts")
        }
    }
}
