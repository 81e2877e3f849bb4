import QtQuick
import Pottery.Ui

// Body text. It is always plain, so a file's name can never become markup.
Text {
    textFormat: Text.PlainText
    wrapMode: Text.Wrap
    horizontalAlignment: Text.AlignLeft // said outright, so that it mirrors with the layout
    // Sharp glyphs are kept for each size, and large ones would take 100 MB, by qtFaults::copiesGlyphCaches.
    renderType: Theme.enlargement > 1 ? Text.QtRendering : Text.NativeRendering
    // Those that take their place are kept at this size, where Qt's 54 would be more than is drawn.
    renderTypeQuality: font.pixelSize > 48 ? Text.DefaultRenderTypeQuality : 36
    lineHeight: Theme.lineHeight
    color: Theme.text
    font.family: Theme.sans
    font.pixelSize: Theme.bodySize
}
