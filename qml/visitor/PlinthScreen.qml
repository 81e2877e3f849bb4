import QtQuick
import Pottery.Kiosk
import Pottery.Scene
import Pottery.Ui

// A fired pot with its label: the visitor's own before and after it is kept, or one from the gallery.
VisitScreen {
    id: root

    required property Stage stage
    required property GlazeShelf glazes
    required property PieceShelf pieces
    // The piece that was copied, or -1.
    required property int piece
    required property Sharing sharing
    property GalleryShelf gallery
    property string keptPath
    property string foundPath
    readonly property bool fromGallery: flow.browsing
    readonly property bool kept: flow.code !== "" && !fromGallery
    readonly property bool finished: kept || !flow.offersKeeping
    readonly property bool copied: piece >= 0 && !fromGallery
    readonly property Pose pose: stage.pose

    // For a visitor who cannot tap the pot.
    signal ringWanted

    steps: [VisitFlow.Admire, VisitFlow.Saving, VisitFlow.Kept, VisitFlow.View]
    place: ClayTravel.Plinth
    mode: PotteryController.Handling
    seal: qsTr("珍藏")
    title: fromGallery ? qsTr("From the gallery") : kept ? qsTr("Your pot is kept") : stage.workpiece.rare ? qsTr("A rare firing!") : qsTr("Out of the kiln")
    advice: kept ? qsTr("Note this code. It brings your pot back on another day.")
          : found.link !== "" ? ""
          : copied ? qsTr("Yours is on the right. It has shrunk in the fire.")
          : Access.buttons ? qsTr("Use the buttons to look closer, inside or underneath.") : qsTr("Drag to turn it and tilt it. Spread two fingers to look closer.")
    gesture: kept || fromGallery ? Coach.None : Coach.Tap
    infoOnCard: true
    empty: homecoming.covers
    wheelSpeed: Access.calm || empty ? 0 : 2.5

    Homecoming {
        id: homecoming

        readonly property real highest: Math.max(Theme.portrait ? root.freeTop + Theme.px(48) : Theme.px(180), root.stage.freeTop * height)
        readonly property real aside: Theme.margin + (Theme.portrait ? 0 : Theme.columnWidth + Theme.gap)

        objectName: "homecoming"
        anchors.fill: parent
        z: -1
        gallery: root.gallery
        path: root.kept ? root.keptPath : ""
        leaves: root.stage.potSquare
        room: Qt.rect(aside, highest, width - 2 * aside, (Theme.portrait ? root.freeBottom : height - Theme.aboveButtons) - Theme.px(30) - highest)
    }

    Connections {
        function onSettledChanged() {
            homecoming.takenDown = homecoming.takenDown || (homecoming.shown && !root.pose.settled);
        }

        target: root.pose
    }

    PotLink {
        id: found

        sharing: root.sharing
        gallery: root.gallery
        path: root.foundPath
    }

    Sparkles {
        objectName: "sparkles"
        shown: root.flow.step === VisitFlow.Admire && root.stage.workpiece.rare && root.stage.arrived
        middle: Qt.point(root.width / 2, root.height * (root.stage.freeTop + root.stage.freeBottom) / 2)
    }

    underHeading: [
        Label {
            readonly property string spoken: [qsTr("Your code is"), ...root.flow.code.split("")].join("\n")

            objectName: "code"
            visible: root.kept
            width: parent.width
            // The marks keep the groups in order among words that run from right to left.
            text: `\u2066${root.flow.code.replace(/^(.{3,4}?)(.{3,4})$/, "$1 $2")}\u2069`
            color: Theme.accent
            font.family: "Noto Serif"
            font.pixelSize: Theme.px(92)
        },
        TakeHome {
            width: parent.width
            room: root.roomUnderHeading - y
            link: root.kept ? root.sharing.link : found.link
            ready: root.kept ? root.sharing.linkWorks : found.works
        },
        Caption {
            visible: root.copied && !root.kept
            width: parent.width - Theme.px(100)
            anchors.left: parent.left
            topPadding: Theme.gap
            text: `${root.pieces.nameOf(root.piece, Languages.current)}\n${root.pieces.creditOf(root.piece, Languages.current)}`
        }
    ]
    info: [
        FiredLabel {
            workpiece: root.stage.workpiece
            glazes: root.glazes
        },
        Likeness {
            visible: root.copied
            ghost: root.stage.ghost
        }
    ]
    tools: Row {
        spacing: Theme.smallGap

        Tile {
            objectName: "zoom"
            iconName: "zoom"
            text: qsTr("Closer")
            chosen: root.pose.zoomGoal > 1.2
            onClicked: root.pose.set(root.pose.tiltGoal, chosen ? 1 : 1.9)
        }

        Tile {
            objectName: "lookInside"
            iconName: "inside"
            text: qsTr("Inside")
            chosen: root.pose.tiltGoal > 25
            onClicked: root.pose.set(chosen ? 0 : 55, root.pose.zoomGoal)
        }

        Tile {
            objectName: "liftLid"
            visible: root.stage.workpiece.builder.hasLid
            iconName: "lid"
            text: qsTr("Lid")
            chosen: root.stage.lidOff
            onClicked: {
                root.stage.lidOff = !chosen;
                homecoming.takenDown = true;
            }
        }

        Tile {
            objectName: "lookUnder"
            iconName: "mark"
            text: qsTr("Base")
            chosen: root.pose.tiltGoal < -50
            onClicked: root.pose.set(chosen ? 0 : -95, root.pose.zoomGoal)
        }
    }
    options: [
        PillButton {
            objectName: "ring"
            anchors.right: parent.right
            visible: Access.buttons && !root.kept && !Access.muted && Access.volume > 0
            iconName: "louder"
            text: qsTr("Tap it")
            onClicked: root.ringWanted()
        },
        PillButton {
            objectName: "gallery"
            anchors.right: parent.right
            visible: root.kept
            iconName: "shelf"
            text: qsTr("Gallery")
            onClicked: root.flow.showGallery()
        }
    ]
    action: PillButton {
        objectName: root.fromGallery ? "useShape" : root.finished ? "another" : "save"
        primary: true
        enabled: root.flow.step !== VisitFlow.Saving
        iconName: root.fromGallery || root.finished ? "next" : "check"
        text: root.fromGallery ? qsTr("Start from this shape") : root.finished ? qsTr("Make another") : qsTr("Keep my pot")
        onClicked: root.flow.finish(root.fromGallery ? VisitFlow.View : root.kept ? VisitFlow.Kept : VisitFlow.Admire)
    }
}
