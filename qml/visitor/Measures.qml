import QtQuick
import Pottery.Scene
import Pottery.Ui

Column {
    id: root

    required property Workpiece workpiece

    anchors.right: parent.right
    anchors.rightMargin: Theme.margin
    y: Math.round(parent.height * 0.3)
    width: Theme.px(230)
    spacing: Theme.px(26)

    Figure {
        objectName: "height"
        name: qsTr("Height")
        value: root.workpiece.height / 10
        unit: qsTr("cm")
    }

    Figure {
        name: qsTr("Wall")
        value: root.workpiece.wall
        unit: qsTr("mm")
        stressed: value < 1.1 * root.workpiece.parameters.minWall
    }

    Capacity {
        millilitres: root.workpiece.capacity
    }

    Figure {
        name: qsTr("Spare clay")
        value: root.workpiece.spareClay
        decimals: 0
        unit: qsTr("ml")
        opacity: value >= 1 ? 1 : 0

        Behavior on opacity {
            Fade {}
        }
    }
}
