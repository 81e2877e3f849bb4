import QtQuick
import Pottery.Kiosk
import Pottery.Scene
import Pottery.Ui

// All that a visitor sees: the stage, the page of each step over it, and the sheets over those.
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
    required property list<string> languages
    // Staff have the screen.
    property bool paused
    // The hand waits for the first touch, so that a chosen first step opens with nothing in the way.
    property bool used

    readonly property alias route: route
    readonly property alias stage: stage
    readonly property string step: route.step
    readonly property Page page: ({ attract: attractScreen, knead: kneadScreen, pick: piecesScreen, shape: shapeScreen, glaze: glazeScreen, fire: fireScreen, admire: plinthScreen, keeping: plinthScreen, keep: plinthScreen, view: plinthScreen, gallery: galleryScreen })[step] ?? centreScreen

    // The visitor has gone, and the next must find nothing of theirs.
    signal ended

    function end() {
        sheets.closeAll();
        galleryScreen.rewind();
        piecesScreen.current = 0;
        if (step !== "attract")
            route.end();
        ended();
    }

    visible: !paused

    // A pot in progress outlasts a call for staff, unless everyone has gone.
    onPausedChanged: {
        if (!route.hasUnkeptWork() || presence.quietFor >= Settings.values.idle_seconds)
            end();
    }

    Binding {
        target: root.presence
        property: "waiting"
        value: !root.paused && root.step !== "attract" && (!stage.ready || root.step === "keeping" || (root.step === "fire" && stage.firing.burning))
    }

    VisitCounter {
        route: route
        statistics: root.statistics
        presence: root.presence
    }

    Route {
        id: route

        objectName: "route"
        stage: stage
        gallery: root.gallery
        pieces: root.pieces
        store: PotStore {
            folder: root.dataFolder
            workpiece: stage.workpiece
            drafting: route.drafting
            onFailed: message => {
                root.problems.report(message);
                sheets.explain(message);
            }
        }
    }

    Stage {
        id: stage

        objectName: "stage"
        anchors.fill: parent
        running: !root.paused
        place: root.page === plinthScreen || attractScreen.exhibiting ? ClayTravel.Plinth : ({ knead: ClayTravel.Bench, pick: ClayTravel.Bench, gallery: ClayTravel.Bench, fire: ClayTravel.Kiln })[root.step] ?? ClayTravel.Wheel
        mode: root.page === plinthScreen ? PotteryController.Handling : ({ knead: PotteryController.Kneading, shape: PotteryController.Shaping, glaze: glazeScreen.mode })[root.step] ?? PotteryController.Watching
        wheelSpeed: root.step === "glaze" ? glazeScreen.wheelSpeed : Access.calm ? 0 : wet ? 34 : place === ClayTravel.Plinth ? 2.5 : 0
        wet: place <= ClayTravel.Wheel && root.step !== "glaze"
        empty: root.step === "gallery" || root.step === "pick"
        guided: root.step === "shape" && ghost.copying
        paired: route.piece >= 0 && !route.browsing
        banded: root.step === "shape" ? Access.buttons : root.step === "glaze" && glazeScreen.banded
        ghostThrows: attractScreen.active
        // The stands reach below the pot, so the view may run on behind the controls.
        freeTop: Access.low ? (Theme.portrait ? 0.47 : 0.41) : Theme.portrait ? Math.ceil(20 * root.page.freeTop / height) / 20 - 0.06 : 0
        freeBottom: Theme.portrait ? root.page.freeBottom / height + 0.06 : Access.low ? 0.94 : 1
    }

    Timer {
        interval: 1
        running: stage.arrived && root.step === "centre"
        onTriggered: route.step = "shape"
    }

    Connections {
        function onCooled() {
            if (root.step === "fire")
                route.step = "admire";
        }

        target: stage.firing
    }

    Connections {
        function onUsed() {
            root.used = true;
        }

        target: root.presence
    }

    AttractScreen {
        id: attractScreen

        active: root.step === "attract" && !root.paused
        pieces: root.pieces
        glazes: root.glazes
        gallery: root.gallery
        stage: stage
        presence: root.presence
        onTouched: route.greet()
        onGalleryWanted: {
            route.greet();
            route.showGallery();
        }
    }

    PiecesScreen {
        id: piecesScreen

        active: root.step === "pick"
        pieces: root.pieces
        onDeclined: route.piece >= 0 ? sheets.beforeLosingWork(() => route.startAgain()) : route.goBack()
        onChosen: index => sheets.beforeLosingWork(() => route.copy(index))
    }

    KneadScreen {
        id: kneadScreen

        active: root.step === "knead"
        workpiece: stage.workpiece
        block: stage.controller.block
        pieces: root.pieces
        piece: route.piece
        onFinished: route.step = "centre"
        onPiecesWanted: route.step = "pick"
        onGalleryWanted: route.showGallery()
        onProdWanted: stage.prod()
        onLumpWanted: lump => sheets.beforeLosingWork(() => workpiece.startAgain(lump))
    }

    Page {
        id: centreScreen

        active: root.step === "centre"
        seal: qsTr("定中")
        title: qsTr("Onto the wheel")
        advice: qsTr("The clay is centred, and then opened from the middle.")
        gesture: Coach.None
    }

    ShapeScreen {
        id: shapeScreen

        active: root.step === "shape"
        controller: stage.controller
        ghost: stage.ghost
        bands: stage.bands
        glazesNext: route.glazes
        offersPieces: !route.kneads && root.pieces.offered.length > 0
        onPiecesWanted: route.step = "pick"
        onFinished: route.step = route.glazes ? "glaze" : "fire"
    }

    GlazeScreen {
        id: glazeScreen

        active: root.step === "glaze"
        workpiece: stage.workpiece
        glazes: root.glazes
        pose: stage.pose
        bands: stage.bands
        onFinished: route.step = "fire"
    }

    FireScreen {
        id: fireScreen

        active: root.step === "fire"
        workpiece: stage.workpiece
        firing: stage.firing
        loaded: stage.arrived
    }

    PlinthScreen {
        id: plinthScreen

        active: root.page === plinthScreen
        stage: stage
        glazes: root.glazes
        pieces: root.pieces
        piece: route.piece
        code: route.code
        sharing: root.sharing
        fromGallery: route.browsing
        keepable: route.keeps
        busy: root.step === "keeping"
        onKeepWanted: sheets.askToKeep()
        onRestartWanted: sheets.askToRestart(() => route.startAgain())
        onShapeWanted: sheets.beforeLosingWork(() => route.startFromShape())
        onGalleryWanted: route.showGallery()
    }

    GalleryScreen {
        id: galleryScreen

        active: root.step === "gallery"
        gallery: root.gallery
        onFinished: route.goBack()
        onCodeWanted: sheets.askForCode()
        onChosen: path => route.view(path)
    }

    Steps {
        anchors.right: parent.right
        anchors.rightMargin: Theme.portrait ? (root.width - width) / 2 : Theme.margin
        y: Theme.px(44)
        offered: [route.kneads, true, route.glazes, true, route.keeps]
        current: ({ knead: 0, pick: route.kneads ? 0 : 1, centre: 1, shape: 1, glaze: 2, fire: 3, admire: route.keeps ? 4 : 3, keeping: 4, keep: 4 })[root.step] ?? -1
    }

    CommonButtons {
        languages: root.languages
        inviting: root.step === "attract"
        canRestart: root.step === "shape" || root.step === "glaze" || root.step === "admire" || (root.step === "fire" && !route.fired)
        canGoBack: route.previous !== ""
        onLanguageWanted: sheets.offerLanguages()
        onAccessWanted: sheets.offerAccess()
        onRestartWanted: sheets.askToRestart(() => route.startAgain())
        onBackWanted: route.goBack()
    }

    Coach {
        enabled: root.used && !stage.ghost.acting && !stage.controller.holding
        page: root.page
        stage: stage
        presence: root.presence
    }

    Sheets {
        id: sheets

        route: route
        languages: root.languages
    }

    IdleWarning {
        presence: root.presence
        warns: root.step !== "attract"
        idleSeconds: Settings.values.idle_seconds
        warningSeconds: Settings.values.warning_seconds
        onAbandoned: {
            if (!root.paused)
                root.end();
        }
    }
}
