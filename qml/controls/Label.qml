import QtQuick
import Pottery.Ui

// Body text. It is always plain, so a file's name can never become markup.
Text {
    textFormat: Text.PlainText
    wrapMode: Text.Wrap
    horizontalAlignment: Text.AlignLeft // said outright, so that it mirrors with the layout
    // Sharp glyphs are kept for each size, and large ones would take 100 MB, by qtFaults::copiesGlyphCaches.
    renderType: Theme.enlargement > 1 ? Text.QtRendering : Text.NativeRendering
    // Those that take their place are kept at this size. Qt's 54 takes twice the room, and only a 4K screen needs it.
    renderTypeQuality: Theme.unit > 1.4 ? Text.DefaultRenderTypeQuality : 36
    lineHeight: Theme.lineHeight
    color: Theme.text
    font.family: Theme.sans
    font.pixelSize: Theme.bodySize
}
