import QtQuick
import Pottery.Ui

// Takes a line of text from the keyboard on the screen, or from a real one.
Item {
    id: root

    property alias open: sheet.open

    signal entered(text: string)

    function begin(title: string, text: string) {
        sheet.title = title;
        input.text = text;
        open = true;
        Window.window.requestActivate(); // with no window manager nothing else does, and the keys would be dead
        input.forceActiveFocus();
    }

    function accept() {
        input.focus = false; // which also commits a letter that is being composed
        open = false;
        entered(input.text.trim());
    }

    anchors.fill: parent

    Sheet {
        id: sheet

        raised: true

        Rectangle {
            width: parent.width
            height: Theme.controlSize
            radius: Theme.cornerRadius
            color: Theme.darkness
            border.color: Theme.accent
            border.width: Theme.hairline

            TextInput {
                id: input

                objectName: "textInput"
                anchors.fill: parent
                anchors.leftMargin: Theme.px(24)
                anchors.rightMargin: Theme.px(24)
                verticalAlignment: TextInput.AlignVCenter
                clip: true
                maximumLength: 72
                inputMethodHints: Qt.ImhNoPredictiveText | Qt.ImhNoTextHandles
                color: Theme.text
                font.family: Theme.sans
                font.pixelSize: Theme.px(34)
                Accessible.name: sheet.title
                onAccepted: root.accept()
            }
        }

        Row {
            anchors.horizontalCenter: parent.horizontalCenter
            spacing: Theme.gap

            PillButton {
                objectName: "decline"
                iconName: "close"
                text: qsTr("Cancel")
                onClicked: root.open = false
            }

            PillButton {
                objectName: "confirm"
                primary: true
                iconName: "check"
                text: qsTr("OK")
                onClicked: root.accept()
            }
        }
    }

    // By its address, so that the rest works where Qt comes without its keyboard.
    Loader {
        anchors.horizontalCenter: parent.horizontalCenter
        anchors.bottom: parent.bottom
        width: Math.min(root.width, Theme.px(1700))
        source: root.open ? "ScreenKeyboard.qml" : ""
    }
}
