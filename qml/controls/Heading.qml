import Pottery.Ui

Label {
    font.family: Theme.serif
    font.pixelSize: Theme.titleSize
}
