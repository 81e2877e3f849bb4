import QtQuick
import Pottery.Ui

// Text that gets smaller before it would break a word or outgrow its lines.
Label {
    wrapMode: Text.WordWrap
    maximumLineCount: 2
    fontSizeMode: Text.Fit
    minimumPixelSize: Theme.smallestSize
}
