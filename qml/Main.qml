import QtQuick
import Pottery.Kiosk
import Pottery.Ui

Window {
    id: root

    required property string dataFolder
    required property GlazeShelf glazes
    required property PieceShelf pieces
    required property bool locked
    required property string firstLanguage
    required property string firstStep
    required property string firstPot
    required property bool highQuality
    readonly property alias step: visit.step

    title: qsTr("Pottery Kiosk")
    color: Theme.darkness
    visible: true
    visibility: locked ? Window.FullScreen : Window.Windowed

    onClosing: close => close.accepted = !locked
    Component.onCompleted: {
        Theme.highQuality = highQuality;
        Languages.current = firstLanguage;
        visit.begin(firstStep, firstPot);
    }

    Binding {
        target: Theme
        property: "windowSize"
        value: Qt.size(root.width, root.height)
    }

    Visit {
        id: visit

        // Not anchored: the stage is framed before the window's content has its size.
        width: root.width
        height: root.height
        dataFolder: root.dataFolder
        glazes: root.glazes
        pieces: root.pieces
    }

    HoverHandler {
        enabled: root.locked
        cursorShape: Qt.BlankCursor
    }
}
