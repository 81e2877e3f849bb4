import QtQuick
import Pottery.Kiosk
import Pottery.Ui

// The window of `pottery-kiosk --shelf`.
Window {
    id: root

    required property string dataFolder
    required property GalleryShelf gallery
    required property GlazeShelf glazes
    required property Sleep sleep
    required property bool locked
    // These two come before the settings. They may be empty.
    required property string firstLanguage
    required property string quality
    property bool asleep
    readonly property string language: shelf.makersLanguage || firstLanguage || Settings.language
    readonly property string tier: quality || Settings.values.quality

    title: qsTranslate("Main", "Pottery Kiosk")
    color: Theme.wall

    onLanguageChanged: Languages.current = language
    onClosing: close => close.accepted = !locked
    Component.onCompleted: {
        Theme.highQuality = Qt.binding(() => tier === "high" || (tier === "auto" && graphics.suitsHigh));
        Theme.accent = Qt.binding(() => Settings.accent);
        Theme.turned = Qt.binding(() => picture.rotation !== 0);
        Theme.windowSize = Qt.binding(() => Qt.size(picture.width, picture.height));
        Theme.showsChinese = false;
        Theme.hasDrawn = true;
        Languages.dataFolder = dataFolder;
        Languages.current = language;
        shelf.begin();
    }

    // It never ends, because of qtFaults::stopsIdleAnimationDriver.
    Timer {
        interval: 24 * 60 * 60 * 1000
        repeat: true
        running: true
    }

    Graphics {
        id: graphics
    }

    Presence {
        id: presence
    }

    Binding {
        target: root.sleep
        property: "idle"
        value: presence.quietFor >= Settings.values.idle_seconds
    }

    TurnedPicture {
        id: picture

        frame: root
        rotation: Settings.values.shelf_rotation

        WallShelf {
            id: shelf

            width: picture.width
            height: picture.height
            visible: !root.asleep
            gallery: root.gallery
            glazes: root.glazes
            onPotKept: root.sleep.noteVisit()
            onFrameTimed: seconds => graphics.countFrame(seconds)
        }

        Rectangle {
            anchors.fill: parent
            visible: root.asleep
            color: "black"
        }
    }

    HoverHandler {
        enabled: root.locked
        cursorShape: Qt.BlankCursor
    }
}
