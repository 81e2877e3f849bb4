import QtQuick
import Pottery.Kiosk
import Pottery.Ui

Window {
    id: root

    required property string dataFolder
    required property GlazeShelf glazes
    required property PieceShelf pieces
    required property GalleryShelf gallery
    required property Problems problems
    required property bool locked
    required property string firstLanguage
    required property string firstStep
    required property string firstPot
    required property bool highQuality
    readonly property alias step: visit.step

    function welcome() {
        keypad.rest();
        Access.reset();
        Languages.current = firstLanguage;
    }

    title: qsTr("Pottery Kiosk")
    color: Theme.darkness
    visible: true
    visibility: locked ? Window.FullScreen : Window.Windowed

    onClosing: close => close.accepted = !locked
    Component.onCompleted: {
        Theme.highQuality = highQuality;
        Languages.dataFolder = dataFolder;
        welcome();
        visit.route.begin(firstStep, firstPot);
    }

    Binding {
        target: Theme
        property: "windowSize"
        value: Qt.size(root.width, root.height)
    }

    Presence {
        id: presence
    }

    Keypad {
        id: keypad

        onInUseChanged: Access.buttons = Access.buttons || inUse
    }

    FocusRing {
        button: keypad.current as Pressable
    }

    Visit {
        id: visit

        // Not anchored: the stage is framed before the window's content has its size.
        width: root.width
        height: root.height
        LayoutMirroring.enabled: Languages.rightToLeft
        LayoutMirroring.childrenInherit: true
        dataFolder: root.dataFolder
        glazes: root.glazes
        pieces: root.pieces
        gallery: root.gallery
        problems: root.problems
        presence: presence
        languages: Array.from(Languages.codes)
        onEnded: root.welcome()
    }

    HoverHandler {
        enabled: root.locked
        cursorShape: Qt.BlankCursor
    }
}
