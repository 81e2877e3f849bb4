import QtQuick
import Pottery.Ui

// Body text. It is always plain, so a file's name can never become markup.
Text {
    textFormat: Text.PlainText
    wrapMode: Text.Wrap
    color: Theme.text
    font.family: Theme.sans
    font.pixelSize: Theme.bodySize
}
