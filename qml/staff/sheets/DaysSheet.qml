pragma ComponentBehavior: Bound

import QtQuick
import Pottery.Kiosk
import Pottery.Staff
import Pottery.Ui

// A calendar, on which staff tap a first day and a last.
Sheet {
    id: root

    // The next tap ends the span.
    property bool half

    signal entered(first: string, last: string)

    function begin(first: string, last: string) {
        span.set(first, last);
        month.fill(Period.Month, first);
        half = false;
        open = true;
    }

    function choose(day: string) {
        span.set(half ? span.first : day, day);
        half = !half;
    }

    title: qsTr("Tap the first day and the last")
    contentWidth: parts.width

    Period {
        id: span

        language: Languages.current
    }

    Period {
        id: month

        language: Languages.current
    }

    Grid {
        id: parts

        columns: Theme.portrait ? 1 : 2
        spacing: Theme.px(32)
        verticalItemAlignment: Grid.AlignVCenter

        Grid {
            id: days

            columns: 7
            spacing: Theme.px(6)

            Repeater {
                model: root.visible ? 7 : 0

                FittedLabel {
                    required property int index

                    width: Theme.px(116)
                    maximumLineCount: 1
                    horizontalAlignment: Text.AlignHCenter
                    text: month.weekdays[index]
                    color: Theme.quietText
                    font.pixelSize: Theme.captionSize
                }
            }

            Repeater {
                model: root.visible ? 42 : 0

                Item {
                    id: cell

                    required property int index
                    readonly property string day: month.calendar[index]

                    width: Theme.px(116)
                    height: Theme.controlSize

                    PillButton {
                        objectName: `day-${Number(cell.day.slice(-2))}`
                        anchors.fill: parent
                        visible: cell.day !== ""
                        padding: Theme.px(6)
                        radius: Theme.cornerRadius
                        text: Theme.whole(Number(cell.day.slice(-2)))
                        chosen: cell.day >= span.first && cell.day <= span.last
                        onClicked: root.choose(cell.day)
                    }
                }
            }
        }

        Column {
            width: Theme.portrait ? days.width : Theme.px(620)
            spacing: Theme.gap

            PeriodStepper {
                key: "month"
                width: parent.width
                period: month
            }

            PillButton {
                objectName: "wholeMonth"
                anchors.horizontalCenter: parent.horizontalCenter
                iconName: "calendar"
                text: qsTr("The whole month")
                onClicked: {
                    span.set(month.first, month.last);
                    root.half = false;
                }
            }

            FittedLabel {
                width: parent.width
                height: Theme.controlSize
                horizontalAlignment: Text.AlignHCenter
                verticalAlignment: Text.AlignVCenter
                text: span.name
                color: Theme.accent
            }

            Row {
                anchors.horizontalCenter: parent.horizontalCenter
                spacing: Theme.gap

                PillButton {
                    objectName: "decline"
                    iconName: "close"
                    text: qsTranslate("TextSheet", "Cancel")
                    onClicked: root.dismiss()
                }

                PillButton {
                    objectName: "confirm"
                    primary: true
                    iconName: "check"
                    text: qsTranslate("TextSheet", "OK")
                    onClicked: {
                        root.dismiss();
                        root.entered(span.first, span.last);
                    }
                }
            }
        }
    }
}
