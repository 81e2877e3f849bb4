import QtQuick
import Pottery.Kiosk
import Pottery.Scene
import Pottery.Ui

// The steps of a visit, and what happens on the way from one to another.
QtObject {
    id: root

    required property Stage stage
    required property PotStore store
    required property GalleryShelf gallery
    required property PieceShelf pieces

    // One of "attract", "knead", "pick", "centre", "shape", "glaze", "fire", "admire", "keep", "gallery" and "view".
    // Empty until `begin`.
    property string step
    property string stepBeforeGallery
    // The piece that is being copied, or -1.
    property int piece: -1
    // Of the kept pot.
    property string code
    readonly property Workpiece workpiece: stage.workpiece
    readonly property bool fired: workpiece.firing !== Workpiece.Unfired
    readonly property bool browsing: step === "gallery" || step === "view"
    readonly property bool drafting: !browsing && step !== "attract" && step !== "keep"
    // Empty where there is no way back.
    readonly property string previous: ({ pick: "knead", centre: "knead", shape: "knead", glaze: "shape", fire: fired ? "" : "glaze", gallery: stepBeforeGallery, view: "gallery" })[step] ?? ""
    // The pot that was put aside for the gallery has work in it.
    property bool workIsAside

    // Both are as the command line gives them, and may be empty.
    function begin(firstStep: string, firstPot: string) {
        const resumed = store.resume() && !workpiece.isUntouched();
        const opened = firstPot !== "" && store.load(firstPot);
        if (firstStep === "shape" || firstStep === "glaze")
            workpiece.firing = Workpiece.Unfired;
        if (resumed || opened)
            step = fired ? "admire" : "shape";
        if (firstStep === "gallery")
            showGallery();
        else if (firstStep === "knead")
            startAgain();
        else if (firstStep !== "")
            step = firstStep;
        else if (!resumed && !opened)
            end();
        stage.settle();
    }

    function hasUnkeptWork(): bool {
        return browsing ? workIsAside : drafting && !workpiece.isUntouched();
    }

    function goBack() {
        if (step === "gallery")
            store.takeBack();
        const wasBrowsing = browsing;
        step = previous;
        if (wasBrowsing)
            stage.settle();
    }

    function forgetPot() {
        code = "";
        piece = -1;
        stage.ghost.stopCopying();
    }

    function startAgain() {
        step = "knead";
        forgetPot();
        workpiece.startAgain(Workpiece.Medium);
        stage.renew();
    }

    function greet() {
        startAgain();
        workpiece.body = Workpiece.Earthenware;
        stage.settle();
    }

    function copy(index: int) {
        piece = index;
        pieces.offer(index, stage.ghost);
        step = "knead";
    }

    function keep() {
        code = gallery.keep(workpiece, GalleryShelf.Shown);
        if (code === "")
            return;
        step = "keep";
        store.discardDraft();
    }

    function showGallery() {
        workIsAside = hasUnkeptWork();
        store.putAside();
        stepBeforeGallery = step;
        step = "gallery";
    }

    function view(path: string) {
        if (!gallery.open(path, workpiece))
            return;
        step = "view";
        stage.settle();
    }

    function startFromShape() {
        step = "shape";
        forgetPot();
        workpiece.startFromShape();
        stage.settle();
    }

    // Leaves nothing of the visitor's for the next.
    function end() {
        forgetPot();
        step = "attract";
        store.discardDraft();
    }
}
