import QtQuick
import Pottery.Scene
import Pottery.Ui

// The clay, what happens to it from frame to frame, and the fingers on it. It lies under every screen.
Item {
    id: root

    // A ClayTravel.Place, and what fingers do once the clay is there: a PotteryController.Mode.
    required property int place
    required property int mode
    // In turns a minute.
    property real wheelSpeed
    property bool wet
    property bool empty
    property alias running: clock.running
    // It is a picture within a page, not the background of the window.
    property bool inset
    // The piece that is being copied stands over the clay.
    property bool guided
    // The piece stands beside the finished pot.
    property bool paired
    // A hoop shows the band that buttons work on, and a touch on the pot moves it.
    property bool banded
    // The part of the height that is free for the pot, as shares from the top.
    property real freeTop
    property real freeBottom: 1
    property alias ghostThrows: ghost.throwing

    readonly property alias controller: controller
    readonly property alias firing: firing
    readonly property alias pose: pose
    readonly property alias ghost: ghost
    readonly property alias maps: maps
    readonly property alias bands: bands
    readonly property alias clock: clock
    readonly property Workpiece workpiece: controller.workpiece
    readonly property bool arrived: travel.arrived
    readonly property bool ready: arrived && (wet || empty || maps.ready)
    property real blockVolume: workpiece.lumpVolume

    // Puts the clay in its place and frames it at once.
    function settle() {
        travel.arrive();
        controller.advance(0);
        pose.approach(1);
        studio.lens.approach(1);
    }

    // Has every material compiled now, before a visitor has to wait for it.
    function warmUp() {
        warmup.begin(studio);
        clock.wake();
    }

    // A fresh block, and the tools as they first were.
    function renew() {
        controller.block.renew();
        controller.tool = PotteryController.Hand;
        bands.current = bands.count / 2;
        workpiece.decorator.resetTools();
    }

    // Where a place on the right of the clay is seen, from its distance out and up in millimetres.
    function pixelOf(place: point): point {
        const pixel = studio.mapFrom3DScene(Qt.vector3d(place.x, place.y, 0));
        return Qt.point(pixel.x, pixel.y);
    }

    // Presses the block somewhere, for a visitor who has only keys.
    function prod() {
        const pixel = pixelOf(Qt.point(controller.block.ballRadius * (Math.random() - 0.5), controller.block.ballRadius * (0.5 + 0.8 * Math.random())));
        controller.touch([]);
        thumb.x = pixel.x;
        thumb.y = pixel.y;
        controller.touch([thumb]);
        thumb.restart();
    }

    function chooseBandAt(pixelY: real) {
        const distanceTo = band => Math.abs(pixelOf(bands.placeOf(band)).y - pixelY);
        let nearest = 0;
        for (let band = 1; band < bands.count; ++band)
            nearest = distanceTo(band) < distanceTo(nearest) ? band : nearest;
        bands.current = nearest;
    }

    function advance(seconds: real) {
        const easing = rate => Access.calm ? 1 : 1 - Math.exp(-rate * seconds);
        if (Access.calm)
            travel.arrive();
        travel.advance(seconds);
        if (controller.holding)
            ghost.withdraw();
        ghost.advance(seconds);
        controller.advance(seconds);
        if (!wet && !empty)
            maps.refresh();
        if (paired && place >= ClayTravel.Kiln)
            pieceMaps.refresh();
        firing.advance(seconds);
        pose.approach(easing(11));
        // The view must not slide under a finger that is working.
        const reframing = (!controller.holding || mode === PotteryController.Handling) && studio.lens.approach(easing(4.5));
        if (ghost.acting) {
            const pixel = studio.mapFrom3DScene(ghost.hand);
            hand.x = pixel.x;
            hand.y = pixel.y;
        }
        if (warmup.advance() || reframing || !travel.arrived || !pose.settled || firing.burning || ghost.acting || (ghost.throwing && ghost.copying) || !controller.isAtRest())
            clock.wake();
    }

    onPlaceChanged: pose.set(0, 1)

    Behavior on blockVolume {
        NumberAnimation {
            duration: Theme.gentle
            easing.type: Easing.OutBack
        }
    }

    PotteryController {
        id: controller

        objectName: "controller"
        potGeometry: studio.potGeometry
        mode: travel.arrived ? root.mode : PotteryController.Watching
        opened: travel.opened
        block.geometry: studio.blockGeometry
        block.volume: root.blockVolume
        block.centred: travel.centred
        block.turn: 30 + 240 * travel.spin * travel.spin
        cameraPosition: studio.lens.position
        cameraRotation: studio.lens.rotation
        fieldOfView: studio.lens.fieldOfView
        viewport: Qt.size(root.width, root.height)
        potPosition: studio.holder.scenePosition
        potRotation: studio.holder.sceneRotation
        wheelSpeed: root.wheelSpeed * travel.spin

        onFingersChanged: {
            clock.wake();
            if (root.banded && holding)
                root.chooseBandAt(grips[0].y);
        }
        onHandled: (down, spread) => {
            if (root.place === ClayTravel.Plinth)
                pose.set(pose.tiltGoal + 200 * down / root.height, pose.zoomGoal * spread);
        }
    }

    Behavior on wheelSpeed {
        Fade {}
    }

    BandTool {
        id: bands

        controller: controller
    }

    Timer {
        id: thumb

        property int pointId: -1
        property real x
        property real y

        interval: 600
        onTriggered: controller.touch([])
    }

    ClayTravel {
        id: travel

        objectName: "travel"
        goal: root.place
    }

    Pose {
        id: pose

        objectName: "pose"
    }

    PotMaps {
        id: maps

        objectName: "maps"
        workpiece: root.workpiece
        held: !firing.melted
        crazed: firing.crazed
        onReadyChanged: clock.wake()
    }

    GhostPotter {
        id: ghost

        workpiece: root.workpiece
        pieceGeometry: studio.pieceGeometry
    }

    PotMaps {
        id: pieceMaps

        workpiece: ghost.piece
        firedSize: 1024 // it is never seen close
        onReadyChanged: clock.wake()
    }

    Firing {
        id: firing

        objectName: "firing"
        workpiece: root.workpiece
        maps: maps
    }

    ShaderWarmup {
        id: warmup
    }

    FrameClock {
        id: clock

        onTicked: seconds => root.advance(seconds)
    }

    Connections {
        function onFormChanged() {
            clock.wake();
        }

        function onLookChanged() {
            clock.wake();
        }

        target: root.workpiece
    }

    Studio {
        id: studio

        objectName: "view"
        anchors.fill: parent
        controller: controller
        travel: travel
        firing: firing
        pose: pose
        maps: maps
        ghost: ghost
        pieceMaps: pieceMaps
        bands: bands
        warmup: warmup
        guided: root.guided
        paired: root.paired
        banded: root.banded
        freeTop: root.freeTop
        freeBottom: root.freeBottom
        wet: root.wet
        empty: root.empty
        inset: root.inset
    }

    HandMark {
        id: hand

        objectName: "ghostHand"
        shown: ghost.acting
        pressing: ghost.pressing
    }

    // No maximumTouchPoints: past it, Qt stops reporting moves and releases. The controller caps the fingers.
    MultiPointTouchArea {
        anchors.fill: parent
        Accessible.role: Accessible.Canvas
        Accessible.name: qsTr("Your clay")
        onTouchUpdated: points => controller.touch(points)
    }

    FingerMarks {
        places: controller.misses
        color: Qt.alpha(Theme.text, 0.4)
        size: Theme.px(48)
    }

    FingerMarks {
        places: controller.grips
        color: controller.resistance === PotteryController.None ? Theme.text : Theme.accent
        size: Theme.px(root.mode === PotteryController.Shaping ? [104, 56, 72, 96][controller.tool] : 84)
    }
}
