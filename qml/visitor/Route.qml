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

    // One of "attract", "knead", "pick", "centre", "shape", "glaze", "fire", "admire", "keeping", "keep", "gallery" and
    // "view". Empty until `begin`.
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
    readonly property string previous: ({ pick: kneads ? "knead" : "shape", centre: kneads ? "knead" : "", shape: kneads ? "knead" : "", glaze: "shape", fire: fired ? "" : glazes ? "glaze" : "shape", gallery: stepBeforeGallery, view: "gallery" })[step] ?? ""
    // The steps that a museum may leave out.
    readonly property bool kneads: Settings.values.offer_kneading
    readonly property bool glazes: Settings.values.offer_glazing
    readonly property bool keeps: Settings.values.offer_keeping
    readonly property string openingStep: kneads ? "knead" : "shape"
    // The pot that was put aside for the gallery has work in it.
    property bool workIsAside
    readonly property Connections keeping: Connections {
        function onKept(id: string, newCode: string) {
            root.finishKeeping(newCode);
        }

        function onFailed() {
            root.finishKeeping("");
        }

        target: root.gallery
    }

    // A new pot is about to be begun.
    signal potLeft
    // The pot that was in progress when the kiosk stopped is back.
    signal recovered

    // Both are as the command line gives them, and may be empty.
    function begin(firstStep: string, firstPot: string) {
        Settings.tune(stage.controller);
        const resumed = store.resume() && !workpiece.isUntouched();
        const opened = firstPot !== "" && store.load(firstPot);
        if (!resumed && !opened)
            takeLump();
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
        else if (!opened)
            recovered();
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

    function takeLump() {
        workpiece.body = Settings.clay;
        workpiece.startAgain(Workpiece.Medium);
    }

    function startAgain() {
        potLeft();
        step = openingStep;
        forgetPot();
        workpiece.startAgain(Workpiece.Medium);
        stage.renew();
    }

    function greet() {
        startAgain();
        workpiece.body = Settings.clay;
        stage.settle();
    }

    function copy(index: int) {
        piece = index;
        pieces.offer(index, stage.ghost);
        step = openingStep;
    }

    function keep() {
        step = "keeping";
        gallery.keep(workpiece, Settings.values.approval ? GalleryShelf.Waiting : GalleryShelf.Shown, Languages.current);
    }

    // `newCode` is empty if the pot could not be kept. On a very slow disk, its maker may have gone by now.
    function finishKeeping(newCode: string) {
        if (step !== "keeping")
            return;
        code = newCode;
        step = code === "" ? "admire" : "keep";
        if (code !== "")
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
        potLeft();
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
