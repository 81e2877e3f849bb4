import QtQuick
import Pottery.Kiosk
import Pottery.Ui

// What the kiosk's window and the shelf's have in common.
Window {
    id: root

    required property string dataFolder
    required property bool locked
    // These two come before the settings. They may be empty.
    required property string firstLanguage
    required property string quality
    readonly property string tier: quality || Settings.values.quality
    readonly property alias graphics: graphics

    // Has the theme follow the settings, and the picture that fills the window.
    function dress(picture: TurnedPicture) {
        Theme.highQuality = Qt.binding(() => root.tier === "high" || (root.tier === "auto" && graphics.suitsHigh));
        Theme.accent = Qt.binding(() => Settings.accent);
        Theme.turned = Qt.binding(() => picture.rotation !== 0);
        Languages.dataFolder = dataFolder;
    }

    title: qsTranslate("Main", "Pottery Kiosk")
    color: Theme.wall

    onClosing: close => close.accepted = !locked

    // It never ends, because of qtFaults::stopsIdleAnimationDriver.
    Timer {
        interval: 24 * 60 * 60 * 1000
        repeat: true
        running: true
    }

    Graphics {
        id: graphics
    }

    HoverHandler {
        enabled: root.locked
        cursorShape: Qt.BlankCursor
    }
}
