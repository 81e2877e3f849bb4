import QtQuick

Image {
    required property string link

    objectName: "qrCode"
    height: width
    source: link ? `image://qr/${Qt.btoa(link)}` : ""
    sourceSize.width: width
    cache: false
    smooth: false
    Accessible.role: Accessible.Graphic
}
