import QtQuick
import Pottery.Kiosk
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
    // The hand waits for the first touch, so that a chosen first step opens with nothing in the way.
    property bool used
    // Sounds give way to speech.
    property bool spokenTo

    readonly property alias flow: flow
    readonly property alias stage: stage
    readonly property alias sounds: sounds
    readonly property list<VisitScreen> screens: [attractScreen, piecesScreen, kneadScreen, centreScreen, shapeScreen, handworkScreen, glazeScreen, fireScreen, plinthScreen, galleryScreen]
    readonly property VisitScreen page: Array.from(screens).find(screen => screen.isFor(flow.step)) ?? centreScreen
    // The place on the shelf of the piece that is being copied, or -1. The shelf may be stocked anew meanwhile.
    readonly property int piece: pieces.count > 0 ? pieces.indexOf(flow.piece) : -1
    // Where the gallery has the visitor's own pot, once it is kept.
    readonly property string keptPath: flow.code ? gallery.find(flow.code) : ""
    // The pot on show, if its code was given. Only then is it the visitor's to take home.
    property string foundPath
    // The visitor is waiting for the kiosk.
    readonly property bool waiting: !flow.paused && flow.step !== VisitFlow.Attract && !stage.maps.failing && (!stage.ready || flow.step === VisitFlow.Saving || flow.step === VisitFlow.Firing)
    readonly property string choices: [Languages.current, ...Access.chosen].join()

    // The visitor has touched the instructions, to hear them again.
    signal repeatWanted

    // Both are as the command line gives them, and may be empty.
    function begin(firstStep: string, firstPot: string) {
        actions.begin(firstStep, firstPot);
    }

    function noteChoices() {
        flow.noteChoices(Languages.current, Array.from(Access.chosen));
    }

    visible: !flow.paused

    onChoicesChanged: noteChoices()

    VisitFlow {
        id: flow

        offersKneading: Settings.values.offer_kneading
        offersHandwork: Settings.values.offer_handwork
        offersGlazing: Settings.values.offer_glazing
        offersKeeping: Settings.values.offer_keeping
        potHasWork: !stage.workpiece.untouched
        potNeedsHandwork: stage.ghost.pieceHasParts || !stage.workpiece.builder.empty
        onEntered: {
            root.foundPath = "";
            root.noteChoices();
        }
        onChoicesRestored: (language, access) => {
            if (Array.from(root.languages).includes(language))
                Languages.current = language;
            Access.choose(access);
        }
    }

    Repertoire {
        id: repertoire

        shelf: root.glazes
        workpiece: stage.workpiece
    }

    Binding {
        target: Theme
        property: "ornament"
        value: repertoire.ornament
    }

    Binding {
        target: Theme
        property: "showsChinese"
        value: repertoire.showsChinese
    }

    PotActions {
        id: actions

        repertoire: repertoire
        flow: flow
        stage: stage
        gallery: root.gallery
        pieces: root.pieces
        problems: root.problems
        dataFolder: root.dataFolder
    }

    VisitCounter {
        flow: flow
        workpiece: stage.workpiece
        statistics: root.statistics
        presence: root.presence
    }

    Stage {
        id: stage

        objectName: "stage"
        anchors.fill: parent
        running: !flow.paused
        place: root.page.place
        mode: root.page.mode
        wheelSpeed: root.page.wheelSpeed
        wet: root.page.wet
        empty: root.page.empty
        guided: root.page.guided
        banded: root.page.banded
        freeWidth: root.page.freeWidth
        foresees: !Settings.values.raw_colours
        tracing: glazeScreen.tracing
        paired: root.piece >= 0 && !flow.browsing
        ghostThrows: attractScreen.active
        // The stands reach below the pot, so the view may run on behind the controls.
        freeTop: Access.low && sheets.questionTop === height ? (Theme.portrait ? 0.47 : 0.41) : Theme.portrait ? Math.ceil(20 * root.page.freeTop / height) / 20 - 0.06 : 0
        freeBottom: Math.min(sheets.questionTop / height, Theme.portrait ? root.page.freeBottom / height + 0.06 : Access.low ? 0.94 : 1)
        onInPlace: flow.clayArrived()
        onFailed: cause => root.problems.reportDrawing(cause)
    }

    Sounds {
        id: sounds

        underSpeech: root.spokenTo
        flow: flow
        stage: stage
    }

    Connections {
        function onRepeatWanted() {
            root.repeatWanted();
        }

        target: root.page
    }

    Connections {
        function onUsed() {
            root.used = true;
        }

        target: root.presence
    }

    AttractScreen {
        id: attractScreen

        flow: flow
        pieces: root.pieces
        glazes: root.glazes
        gallery: root.gallery
        stage: stage
        presence: root.presence
    }

    PiecesScreen {
        id: piecesScreen

        flow: flow
        pieces: root.pieces
    }

    KneadScreen {
        id: kneadScreen

        repertoire: repertoire
        flow: flow
        stage: stage
        pieces: root.pieces
        piece: root.piece
    }

    CentreScreen {
        id: centreScreen

        flow: flow
        stage: stage
    }

    ShapeScreen {
        id: shapeScreen

        flow: flow
        controller: stage.controller
        ghost: stage.ghost
        bands: stage.bands
        offersPieces: !flow.offersKneading && root.pieces.offered.length > 0
    }

    HandworkScreen {
        id: handworkScreen

        flow: flow
        stage: stage
    }

    GlazeScreen {
        id: glazeScreen

        flow: flow
        workpiece: stage.workpiece
        glazes: root.glazes
        repertoire: repertoire
        pose: stage.pose
        bands: stage.bands
        offersTracing: stage.ghost.pieceIsDecorated
        onFrontWanted: stage.turnTo(0)
    }

    FireScreen {
        id: fireScreen

        flow: flow
        workpiece: stage.workpiece
        firing: stage.firing
        wheelAngle: stage.controller.wheelAngle
        loaded: stage.arrived
    }

    PlinthScreen {
        id: plinthScreen

        flow: flow
        stage: stage
        glazes: root.glazes
        pieces: root.pieces
        piece: root.piece
        sharing: root.sharing
        gallery: root.gallery
        keptPath: root.keptPath
        foundPath: root.foundPath
        onRingWanted: sounds.ring()
    }

    GalleryScreen {
        id: galleryScreen

        ownPath: root.keptPath
        flow: flow
        gallery: root.gallery
    }

    PotDescription {
        visible: root.page === shapeScreen || root.page === handworkScreen || root.page === plinthScreen
        workpiece: stage.workpiece
        dataFolder: root.dataFolder
        language: Languages.current
    }

    Steps {
        anchors.right: parent.right
        anchors.rightMargin: Theme.portrait ? (root.width - width) / 2 : Theme.margin
        y: Theme.px(44)
        offered: [flow.offersKneading, true, flow.offersGlazing, true, flow.offersKeeping]
        current: flow.progress
    }

    CommonButtons {
        flow: flow
        languages: root.languages
    }

    Coach {
        enabled: root.used && !stage.ghost.acting && !stage.controller.holding
        page: root.page
        stage: stage
        presence: root.presence
    }

    Sheets {
        id: sheets

        objectName: "sheets"
        flow: flow
        gallery: root.gallery
        languages: root.languages
        onVolumeTried: sounds.chime()
        onPotFound: path => root.foundPath = flow.step === VisitFlow.View ? path : ""
    }

    IdleWarning {
        presence: root.presence
        warns: flow.step !== VisitFlow.Attract
        idleSeconds: Settings.values.idle_seconds
        warningSeconds: Settings.values.warning_seconds
        onAbandoned: flow.abandon()
    }
}
