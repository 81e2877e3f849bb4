import QtQuick
import Pottery.Ui

// Two shelves of four places, at the right of a page.
Grid {
    readonly property int places: 8

    anchors.right: parent.right
    anchors.rightMargin: Theme.margin
    anchors.verticalCenter: parent.verticalCenter
    anchors.verticalCenterOffset: -Theme.px(30)
    columns: 4
    rowSpacing: Theme.px(30)
}
