import Pottery.Ui

FittedLabel {
    maximumLineCount: 3
    lineHeight: 0.92
    font.family: Theme.serif
    font.pixelSize: Theme.titleSize
}
