import QtQuick

// Triggers once, when what started it is over. Qt.callLater would do, but qmllint 6.4 cannot check it.
Timer {
    interval: 0
}
