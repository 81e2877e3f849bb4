import Pottery.Ui

PillButton {
    required property Sheet sheet

    objectName: "close"
    anchors.horizontalCenter: parent.horizontalCenter
    primary: true
    iconName: "check"
    text: qsTr("OK")
    onClicked: sheet.dismiss()
}
