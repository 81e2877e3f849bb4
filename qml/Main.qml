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

    // One of "shape", "glaze", "keep" and "gallery".
    property string step: firstStep || "shape"
    readonly property Workpiece workpiece: stage.controller.workpiece

    title: qsTr("Pottery Kiosk")
    color: Theme.darkness
    visible: true
    visibility: locked ? Window.FullScreen : Window.Windowed

    onClosing: close => close.accepted = !locked
    Component.onCompleted: {
        Theme.highQuality = highQuality;
        Languages.current = firstLanguage;
        store.resume();
        if (firstPot)
            store.load(firstPot);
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
        shaping: root.step === "shape"
        empty: root.step === "gallery"
        glaze: glazes.find(root.workpiece.glaze)
    }

    ShapeScreen {
        active: root.step === "shape"
        controller: stage.controller
        onFinished: root.step = "glaze"
        onRestartWanted: restart.open = true
        onGalleryWanted: root.step = "gallery"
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
        onGalleryWanted: root.step = "gallery"
    }

    GalleryScreen {
        active: root.step === "gallery"
        store: store
        glazes: glazes
        onBackWanted: root.step = "shape"
        onChosen: path => {
            if (store.load(path))
                root.step = "glaze";
        }
    }

    Steps {
        anchors.top: parent.top
        anchors.right: parent.right
        anchors.margins: Theme.margin
        current: ["shape", "glaze", "keep"].indexOf(root.step)
    }

    LanguageButton {
        anchors.left: parent.left
        anchors.bottom: parent.bottom
        anchors.leftMargin: Theme.margin
        anchors.bottomMargin: Theme.px(60)
    }

    RestartSheet {
        id: restart

        onChosen: lump => {
            root.workpiece.startAgain(lump);
            root.step = "shape";
        }
    }

    ProblemNotice {
        id: problem
    }

    HoverHandler {
        enabled: root.locked
        cursorShape: Qt.BlankCursor
    }
}
