import Pottery.Ui

Label {
    color: Theme.quietText
    font.pixelSize: Theme.captionSize
}
