import QtQuick
import Pottery.Ui

// Turns the pages of a list that does not fit. Qt's Flickable is avoided, because of qtFaults::losesTouchesInPopups.
Row {
    id: root

    required property int count
    required property int size
    property int wanted
    readonly property int pages: Math.max(1, Math.ceil(count / size))
    readonly property int page: Math.min(wanted, pages - 1)
    readonly property int first: page * size

    visible: pages > 1
    spacing: Theme.smallGap

    PillButton {
        objectName: "previousPage"
        enabled: root.page > 0
        autoRepeat: true
        iconOnly: true
        iconName: "back"
        text: qsTr("Previous page")
        onClicked: root.wanted = root.page - 1
    }

    FittedLabel {
        width: Theme.px(110)
        height: Theme.controlSize
        horizontalAlignment: Text.AlignHCenter
        verticalAlignment: Text.AlignVCenter
        text: "%L1 / %L2".arg(root.page + 1).arg(root.pages)
        color: Theme.quietText
        font.pixelSize: Theme.captionSize
    }

    PillButton {
        objectName: "nextPage"
        enabled: root.page < root.pages - 1
        autoRepeat: true
        iconOnly: true
        iconName: "next"
        text: qsTr("Next page")
        onClicked: root.wanted = root.page + 1
    }
}
