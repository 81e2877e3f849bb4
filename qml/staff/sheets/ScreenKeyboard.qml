import QtQuick
import QtQuick.VirtualKeyboard

InputPanel {
    objectName: "keyboard"
    LayoutMirroring.enabled: false
    LayoutMirroring.childrenInherit: true
}
