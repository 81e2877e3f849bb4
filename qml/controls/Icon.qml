import QtQuick
import Pottery.Ui

Image {
    required property string name
    property color color: Theme.text
    property int size: Theme.iconSize

    mirror: LayoutMirroring.enabled && /^(back|next|undo|redo)$/.test(name)
    source: name ? `image://icon/${name}/${Theme.hex(color)}` : ""
    sourceSize.width: size
    sourceSize.height: size
}
