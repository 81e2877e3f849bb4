import QtQuick
import Pottery.Kiosk
import Pottery.Staff
import Pottery.Ui

// The way to the staff screen: a long press in the top left corner, and then the PIN.
Item {
    id: root

    required property string dataFolder
    required property GlazeShelf glazes
    required property PieceShelf pieces
    required property GalleryShelf gallery
    required property Sharing sharing
    required property Problems problems
    required property VisitStatistics statistics
    required property Presence presence
    required property OwnIdentity identity
    required property GroupBook groups
    required property Sleep sleep
    required property Reporter reporter
    required property HubLink hub
    required property Graphics graphics
    // "auto", "light" or "high", from the command line or the settings.
    required property string tier
    required property bool mayChooseFirstPin
    property Soundscape sounds
    readonly property alias health: health
    readonly property bool asksForPin: pinSheet.open
    readonly property alias jobs: jobs
    readonly property alias touches: touches
    readonly property PieceEditor pieceEditor: PieceEditor {
        folder: root.dataFolder
        glazes: root.glazes
        onSaved: root.reload()
    }
    readonly property WareEditor wareEditor: WareEditor {
        folder: root.dataFolder
        glazes: root.glazes
        onSaved: root.reload()
    }
    readonly property MotifEditor motifEditor: MotifEditor {
        folder: root.dataFolder
        glazes: root.glazes
        onSaved: root.reload()
    }
    readonly property list<ContentEditor> editors: [pieceEditor, wareEditor, motifEditor]

    property bool open
    property bool typing
    // The title of a job on files, until staff have seen how it ended. It outlasts a lock.
    property string jobTitle
    property int secondsToLock: 120
    // By `health.secondsUp`: when the screen was last used before the corner was pressed.
    property int lastTouch

    signal restartWanted
    signal exitWanted

    // The settings file or the content may have been changed from outside.
    function reload() {
        Settings.reload();
        Languages.reload();
    }

    function leave() {
        pinSheet.open = false;
        if (open)
            reload();
        open = typing = false;
    }

    function changePin() {
        pinSheet.begin(true);
    }

    Health {
        id: health

        folder: root.dataFolder
        problems: root.problems
    }

    FileJobs {
        id: jobs

        folder: root.dataFolder
        museumName: Settings.values.museum_name
    }

    TouchWatch {
        id: touches
    }

    MultiPointTouchArea {
        objectName: "staffCorner"
        width: Theme.px(140)
        height: width
        enabled: !root.open
        onPressed: {
            health.review();
            root.lastTouch = health.secondsUp - root.presence.quietFor;
            longPress.restart();
        }
        onReleased: longPress.stop()
        onCanceled: longPress.stop()
    }

    Timer {
        id: longPress

        interval: 2000
        onTriggered: pinSheet.begin(false)
    }

    Connections {
        function onQuietForChanged() {
            if (root.presence.quietFor >= (root.open ? root.secondsToLock : 20))
                root.leave();
        }

        target: root.presence
    }

    // By its address, so that none of it is even compiled until staff come.
    Loader {
        id: screen

        anchors.fill: parent
    }

    onOpenChanged: screen.setSource(open ? "StaffScreen.qml" : "", { door: root })

    PinSheet {
        id: pinSheet

        folder: root.dataFolder
        mayChooseFirst: root.mayChooseFirstPin
        onPassed: {
            root.reload();
            root.open = true;
        }
    }
}
