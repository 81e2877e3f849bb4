import Pottery.Ui

// One of several choices that a picture says all about.
Pressable {
    implicitWidth: Theme.swatchSize
    implicitHeight: Theme.swatchSize
}
