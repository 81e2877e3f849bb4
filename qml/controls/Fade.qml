import QtQuick
import Pottery.Ui

NumberAnimation {
    duration: Theme.gentle
    easing.type: Easing.InOutQuad
}
