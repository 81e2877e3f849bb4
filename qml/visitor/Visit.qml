import QtQuick
import Pottery.Kiosk
import Pottery.Scene
import Pottery.Ui

// The screens of a visit, and the ways from one to another.
Item {
    id: root

    required property string dataFolder
    required property GlazeShelf glazes
    required property PieceShelf pieces

    // One of "attract", "knead", "pick", "centre", "shape", "glaze", "fire", "admire", "keep" and "gallery".
    property string step: "knead"
    property string stepBeforeGallery: "knead"
    readonly property int piece: stage.ghost.copying ? chosenPiece : -1
    property int chosenPiece
    readonly property Workpiece workpiece: stage.workpiece
    readonly property bool fired: workpiece.firing !== Workpiece.Unfired

    // Both are as the command line gives them, and may be empty.
    function begin(firstStep: string, firstPot: string) {
        const resumed = store.resume() && !workpiece.isUntouched();
        const opened = firstPot !== "" && store.load(firstPot);
        stepBeforeGallery = !resumed && !opened ? "knead" : fired ? "admire" : "shape";
        if (firstStep === "shape" || firstStep === "glaze")
            workpiece.firing = Workpiece.Unfired;
        step = firstStep || (stepBeforeGallery === "knead" ? "attract" : stepBeforeGallery);
        if (step === "knead")
            startAgain();
        stage.settle();
    }

    function showGallery() {
        stepBeforeGallery = step;
        step = "gallery";
    }

    function startAgain() {
        step = "knead";
        stage.ghost.stopCopying();
        workpiece.startAgain(Workpiece.Medium);
        stage.controller.block.renew();
    }

    PotStore {
        id: store

        folder: root.dataFolder
        workpiece: root.workpiece
        drafting: root.step !== "attract"
        onFailed: message => problem.show(message)
    }

    Stage {
        id: stage

        anchors.fill: parent
        place: ({ knead: Journey.Bench, pick: Journey.Bench, fire: Journey.Kiln, admire: Journey.Plinth, keep: Journey.Plinth })[root.step === "gallery" ? root.stepBeforeGallery : root.step] ?? Journey.Wheel
        mode: ({ knead: PotteryController.Kneading, shape: PotteryController.Shaping, glaze: glazeScreen.mode, admire: PotteryController.Handling, keep: PotteryController.Handling })[root.step] ?? PotteryController.Watching
        wheelSpeed: wet ? 34 : ({ glaze: glazeScreen.wheelSpeed, admire: 2.5, keep: 2.5 })[root.step] ?? 0
        wet: root.step === "attract" || root.step === "knead" || root.step === "centre" || root.step === "shape"
        empty: root.step === "gallery" || root.step === "pick"
        guided: root.step === "shape" && ghost.copying
        ghostThrows: root.step === "attract"

        onArrivedChanged: {
            if (arrived && root.step === "centre")
                root.step = "shape";
        }
    }

    Connections {
        function onCooled() {
            root.step = "admire";
        }

        target: stage.firing
    }

    AttractScreen {
        active: root.step === "attract"
        pieces: root.pieces
        ghost: stage.ghost
        onTouched: {
            root.startAgain();
            root.workpiece.body = Workpiece.Earthenware;
            stage.settle();
        }
    }

    PiecesScreen {
        active: root.step === "pick"
        pieces: root.pieces
        onDeclined: root.piece >= 0 ? root.startAgain() : root.step = "knead"
        onChosen: index => {
            root.chosenPiece = index;
            root.pieces.offer(index, stage.ghost);
            root.step = "knead";
        }
    }

    KneadScreen {
        active: root.step === "knead"
        workpiece: root.workpiece
        block: stage.controller.block
        pieces: root.pieces
        piece: root.piece
        onFinished: root.step = "centre"
        onPiecesWanted: root.step = "pick"
        onGalleryWanted: root.showGallery()
    }

    Page {
        active: root.step === "centre"
        seal: "定中"
        title: qsTr("Onto the wheel")
        advice: qsTr("The clay is centred, and then opened from the middle.")
    }

    ShapeScreen {
        active: root.step === "shape"
        controller: stage.controller
        ghost: stage.ghost
        onFinished: root.step = "glaze"
        onRestartWanted: restart.open = true
        onGalleryWanted: root.showGallery()
    }

    GlazeScreen {
        id: glazeScreen

        active: root.step === "glaze"
        workpiece: root.workpiece
        glazes: root.glazes
        pose: stage.pose
        onBackWanted: root.step = "shape"
        onFinished: root.step = "fire"
    }

    FireScreen {
        active: root.step === "fire"
        workpiece: root.workpiece
        firing: stage.firing
        loaded: stage.arrived
        onBackWanted: root.step = "glaze"
    }

    PlinthScreen {
        active: root.step === "admire" || kept
        kept: root.step === "keep"
        ghost: stage.ghost
        pieces: root.pieces
        piece: root.piece
        workpiece: root.workpiece
        glazes: root.glazes
        pose: stage.pose
        onRestartWanted: restart.open = true
        onGalleryWanted: root.showGallery()
        onKeepWanted: {
            if (store.save())
                root.step = "keep";
        }
    }

    GalleryScreen {
        active: root.step === "gallery"
        store: store
        onBackWanted: root.step = root.stepBeforeGallery
        onChosen: path => {
            if (store.load(path)) {
                stage.ghost.stopCopying();
                root.step = root.fired ? "keep" : "glaze";
                stage.settle();
            }
        }
    }

    Steps {
        anchors.top: parent.top
        anchors.right: parent.right
        anchors.margins: Theme.margin
        current: ({ knead: 0, centre: 1, shape: 1, glaze: 2, fire: 3, admire: 4, keep: 4 })[root.step] ?? -1
    }

    LanguageButton {
        anchors.left: parent.left
        anchors.bottom: parent.bottom
        anchors.leftMargin: Theme.margin
        anchors.bottomMargin: Theme.belowButtons
    }

    RestartSheet {
        id: restart

        onConfirmed: root.startAgain()
    }

    ProblemNotice {
        id: problem
    }
}
