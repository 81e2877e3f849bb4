import QtQuick
import Pottery.Kiosk
import Pottery.Scene
import Pottery.Ui

// Visitors' pots on a wall. One at a time is taken down, turns in the light and goes back. One that has just been kept
// comes before all others, with the lamps of the rest turned down.
Item {
    id: root

    enum Scene { Fetching, Showing, Returning, Resting }

    required property GalleryShelf gallery
    required property GlazeShelf glazes
    property int scene: WallShelf.Resting
    readonly property alias programme: programme
    readonly property bool celebrating: programme.fresh && programme.presented !== "" && scene <= WallShelf.Showing
    readonly property bool lit: scene === WallShelf.Showing && programme.presented !== ""
    readonly property string makersLanguage: celebrating && Array.from(Settings.languages).includes(programme.language) ? programme.language : ""
    readonly property bool hasArrivals: programme.arriving > 0
    readonly property rect middle: racks.middle
    // A kiosk on the same PC comes first, and may leave few frames over. The pot then stands still, and does not stutter.
    property int slowFrames
    readonly property bool starved: slowFrames >= 6

    signal potKept
    signal frameTimed(seconds: real)

    function begin() {
        Settings.tune(stage.controller);
        presentNext();
    }

    function presentNext() {
        flight.stop();
        scene = WallShelf.Resting;
        if (!visible)
            return;
        slowFrames = 0;
        programme.next();
        if (programme.presented === "" || !gallery.open(programme.presented, stage.workpiece))
            return;
        scene = WallShelf.Fetching;
        stage.settle();
    }

    function putBack() {
        flier.from = stage.potSquare;
        scene = WallShelf.Returning;
        flight.start();
    }

    function followTheProgramme() {
        if ((programme.presented === "" && scene !== WallShelf.Resting) || (hasArrivals && !celebrating && scene !== WallShelf.Returning))
            presentNext();
    }

    onSceneChanged: pace.seconds = 0
    onVisibleChanged: {
        scene = WallShelf.Resting;
        flight.stop();
    }
    onHasArrivalsChanged: {
        if (hasArrivals)
            potKept();
    }

    ShelfProgramme {
        id: programme

        objectName: "programme"
        gallery: root.gallery
        size: racks.places
        onChanged: following.start()
    }

    Later {
        id: following

        onTriggered: root.followTheProgramme()
    }

    // How long each scene lasts. The first ends sooner, when the pot's maps have come.
    Timer {
        id: pace

        property real seconds

        objectName: "pace"
        interval: 500
        repeat: true
        running: root.visible
        onTriggered: {
            seconds += interval / 1000;
            if (root.scene === WallShelf.Showing && seconds >= 3)
                stage.facing = false;
            if (root.scene === WallShelf.Showing && seconds >= (root.hasArrivals ? 6 : root.celebrating ? 20 : 12))
                root.putBack();
            else if (seconds >= (root.scene === WallShelf.Resting ? 1 : 60))
                root.presentNext();
        }
    }

    Stage {
        id: stage

        objectName: "stage"
        anchors.fill: parent
        enabled: false
        running: root.visible
        place: ClayTravel.Plinth
        mode: PotteryController.Watching
        empty: root.scene > WallShelf.Showing || programme.presented === ""
        wheelSpeed: root.lit && !root.starved ? 4 : 0
        freeTop: Theme.portrait ? 0.06 : 0.08
        freeBottom: root.middle.height / height - (Theme.portrait ? 0.04 : 0.1)
        freeWidth: 0.82 * root.middle.width / width
        onInPlace: {
            if (root.scene === WallShelf.Fetching && maps.usable)
                root.scene = WallShelf.Showing;
        }
    }

    Connections {
        function onTimed(seconds: real) {
            if (root.lit && !root.starved)
                root.slowFrames = seconds > 0.09 ? root.slowFrames + 1 : 0;
            root.frameTimed(seconds);
        }

        target: stage.clock
    }

    // The pot is put in its place in the dark.
    Rectangle {
        property real dusk: root.lit ? 0 : 1

        x: root.middle.x
        width: root.middle.width
        height: root.middle.height
        color: Theme.wall
        opacity: root.scene === WallShelf.Showing || root.scene === WallShelf.Returning ? dusk : 1
        visible: opacity > 0

        Behavior on dusk {
            NumberAnimation {
                duration: 700
            }
        }
    }

    Racks {
        id: racks

        anchors.fill: parent
        gallery: root.gallery
        paths: Array.from(programme.places)
        vacant: root.scene === WallShelf.Resting ? -1 : programme.place
        opacity: root.celebrating ? 0.3 : 1

        Behavior on opacity {
            NumberAnimation {
                duration: 900
            }
        }
    }

    Sparkles {
        objectName: "sparkles"
        middle: Qt.point(root.width / 2, 0.52 * root.middle.height)
        shown: root.celebrating && root.lit
    }

    Picture {
        id: flier

        readonly property rect to: racks.squareOf(Math.max(0, programme.place))
        property rect from
        property real share

        x: from.x + share * (to.x - from.x)
        y: from.y + share * (to.y - from.y) - Theme.px(360) * share * (1 - share)
        width: from.width + share * (to.width - from.width)
        height: width
        size: Theme.px(420)
        source: programme.presented && root.scene !== WallShelf.Fetching ? `image://pot/${encodeURIComponent(programme.presented)}` : ""
        visible: root.scene >= WallShelf.Returning && (root.scene === WallShelf.Returning || pace.seconds < 1)

        NumberAnimation {
            id: flight

            target: flier
            property: "share"
            from: 0
            to: 1
            duration: 1600
            easing.type: Easing.InOutCubic
            onFinished: root.scene = WallShelf.Resting
        }
    }

    ShelfWords {
        x: root.middle.x
        width: root.middle.width
        height: root.middle.height
        total: programme.total
        lit: root.lit
        fresh: root.celebrating
        ware: Ware {
            shelf: root.glazes
            workpiece: stage.workpiece
            key: stage.workpiece.decorator.glaze
            rare: stage.workpiece.rare
            language: Languages.current
        }
    }
}
