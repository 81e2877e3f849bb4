import QtQuick
import Pottery.Staff
import Pottery.Ui

// The name of some days, between buttons that go to those before and after.
Row {
    id: root

    required property string key
    required property Period period

    PillButton {
        objectName: `${root.key}-less`
        autoRepeat: true
        iconOnly: true
        iconName: "back"
        text: qsTranslate("StepRow", "Previous")
        onClicked: root.period.step(-1)
    }

    FittedLabel {
        width: root.width - 2 * Theme.controlSize
        height: Theme.controlSize
        leftPadding: Theme.smallGap
        rightPadding: Theme.smallGap
        horizontalAlignment: Text.AlignHCenter
        verticalAlignment: Text.AlignVCenter
        text: root.period.name
    }

    PillButton {
        objectName: `${root.key}-more`
        enabled: !root.period.latest
        autoRepeat: true
        iconOnly: true
        iconName: "next"
        text: qsTranslate("StepRow", "Next")
        onClicked: root.period.step(1)
    }
}
