import Pottery.Ui

// A name in Chinese, which stands over a heading in every language.
Label {
    width: parent.width
    color: Theme.accent
    font.family: Theme.hanSerif
    font.pixelSize: Theme.px(34)
    font.letterSpacing: Theme.px(4)
}
