import QtQuick
import Pottery.Kiosk
import Pottery.Scene
import Pottery.Ui

Window {
    id: root

    required property string dataFolder
    required property bool locked
    required property string firstLanguage
    required property string firstStep
    required property string firstPot
    required property bool highQuality

    // One of "knead", "centre", "shape", "glaze", "keep" and "gallery".
    property string step: firstStep || "knead"
    property string stepBeforeGallery: "knead"
    readonly property Workpiece workpiece: stage.controller.workpiece

    function showGallery() {
        stepBeforeGallery = step;
        step = "gallery";
    }

    function startAgain() {
        workpiece.startAgain(Workpiece.Medium);
        stage.controller.block.renew();
        step = "knead";
    }

    title: qsTr("Pottery Kiosk")
    color: Theme.darkness
    visible: true
    visibility: locked ? Window.FullScreen : Window.Windowed

    onClosing: close => close.accepted = !locked
    Component.onCompleted: {
        Theme.highQuality = highQuality;
        Languages.current = firstLanguage;
        const resumed = store.resume() && workpiece.canUndo;
        const opened = firstPot !== "" && store.load(firstPot);
        stepBeforeGallery = resumed || opened ? "shape" : "knead";
        step = firstStep || stepBeforeGallery;
        if (step === "knead")
            workpiece.startAgain(Workpiece.Medium);
        stage.settle();
    }

    Binding {
        target: Theme
        property: "windowSize"
        value: Qt.size(root.width, root.height)
    }

    PotStore {
        id: store

        folder: root.dataFolder
        workpiece: root.workpiece
        onFailed: message => problem.show(message)
    }

    GlazeList {
        id: glazes
    }

    Stage {
        id: stage

        // Not anchored: the stage is framed before the window's content has its size.
        width: root.width
        height: root.height
        place: ({ knead: Journey.Bench, keep: Journey.Plinth })[root.step === "gallery" ? root.stepBeforeGallery : root.step] ?? Journey.Wheel
        shaping: root.step === "shape"
        empty: root.step === "gallery"
        glaze: glazes.find(root.workpiece.glaze)
        onArrivedChanged: {
            if (arrived && root.step === "centre")
                root.step = "shape";
        }
    }

    KneadScreen {
        active: root.step === "knead"
        workpiece: root.workpiece
        block: stage.controller.block
        onFinished: root.step = "centre"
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
        onFinished: root.step = "glaze"
        onRestartWanted: restart.open = true
        onGalleryWanted: root.showGallery()
    }

    GlazeScreen {
        active: root.step === "glaze"
        workpiece: root.workpiece
        glazes: glazes
        onBackWanted: root.step = "shape"
        onFinished: {
            if (store.save())
                root.step = "keep";
        }
    }

    KeepScreen {
        active: root.step === "keep"
        workpiece: root.workpiece
        onRestartWanted: restart.open = true
        onGalleryWanted: root.showGallery()
    }

    GalleryScreen {
        active: root.step === "gallery"
        store: store
        glazes: glazes
        onBackWanted: root.step = root.stepBeforeGallery
        onChosen: path => {
            if (store.load(path)) {
                root.step = "glaze";
                stage.settle();
            }
        }
    }

    Steps {
        anchors.top: parent.top
        anchors.right: parent.right
        anchors.margins: Theme.margin
        current: ({ knead: 0, centre: 1, shape: 1, glaze: 2, keep: 3 })[root.step] ?? -1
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

    HoverHandler {
        enabled: root.locked
        cursorShape: Qt.BlankCursor
    }
}
