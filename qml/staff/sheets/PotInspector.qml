pragma ComponentBehavior: Bound

import QtQuick
import Pottery.Kiosk
import Pottery.Ui

// One pot at a time, with nothing of it out of sight. A decision brings the next.
Rectangle {
    id: root

    required property GalleryShelf gallery
    // What is being gone through: a GalleryShelf.Visibility, narrowed as a GalleryPage is.
    required property int shelf
    required property string code
    required property string firstDay
    required property string lastDay
    required property int position
    readonly property bool modal: true
    // The pot stays put while others come and go, so that nothing is decided unseen.
    property string path
    property string potCode
    readonly property bool seen: path !== "" && sides.ready && !glance.running

    signal closed
    signal failed(message: string)

    function show(index: int) {
        pots.first = Math.max(0, Math.min(index, pots.total - 1));
        position = pots.first;
        path = pots.paths[0] ?? "";
        potCode = pots.codes[0] ?? "";
        glance.restart();
        if (path === "" || !gallery.open(path, preview.workpiece))
            closed();
        else
            preview.settle();
    }

    function decide(visibility: int) {
        const problem = gallery.setVisibility([path], visibility);
        if (problem !== "")
            failed(problem);
        else
            show(pots.paths[0] === path ? position + 1 : position);
    }

    color: Theme.darkness

    component Verdict: PillButton {
        width: Theme.portrait ? (verdicts.room + verdicts.spacing) / 3 - verdicts.spacing : Theme.px(330)
        padding: Theme.px(18)
        enabled: root.seen
    }

    GalleryPage {
        id: pots

        gallery: root.gallery
        shelf: root.shelf
        code: root.code
        firstDay: root.firstDay
        lastDay: root.lastDay
    }

    // By then the preview has its size.
    Later {
        running: true
        onTriggered: root.show(root.position)
    }

    // A double tap must not decide two pots.
    Timer {
        id: glance

        interval: 400
    }

    // Keeps fingers from what lies behind.
    MultiPointTouchArea {
        anchors.fill: parent
    }

    Item {
        id: page

        anchors.fill: parent
        anchors.margins: Theme.px(32)

        Heading {
            anchors.left: parent.left
            width: page.width / 2
            height: Theme.controlSize
            maximumLineCount: 1
            verticalAlignment: Text.AlignVCenter
            text: root.potCode
            font.family: "Noto Serif"
        }

        PillButton {
            objectName: "closeInspector"
            anchors.right: parent.right
            iconName: "close"
            text: qsTranslate("NumberPad", "Close")
            onClicked: root.closed()
        }

        Preview {
            id: preview

            anchors.left: parent.left
            y: Theme.controlSize + Theme.gap
            width: Theme.portrait ? page.width : Theme.px(560)
            height: Theme.portrait ? Theme.px(480) : browsing.y - y - Theme.gap
        }

        PotSides {
            id: sides

            anchors.right: parent.right
            y: Theme.portrait ? preview.y + preview.height + Theme.gap : preview.y
            width: Theme.portrait ? page.width : page.width - preview.width - Theme.px(24)
            height: browsing.y - y - Theme.gap
            path: root.path
        }

        Row {
            id: browsing

            anchors.left: parent.left
            y: page.height - height - (Theme.portrait ? verdicts.height + Theme.gap : 0)
            spacing: Theme.smallGap

            PillButton {
                objectName: "previousPot"
                enabled: root.position > 0
                iconOnly: true
                iconName: "back"
                text: qsTranslate("StepRow", "Previous")
                onClicked: root.show(root.position - 1)
            }

            FittedLabel {
                width: Theme.px(200)
                height: Theme.controlSize
                horizontalAlignment: Text.AlignHCenter
                verticalAlignment: Text.AlignVCenter
                text: "%L1 / %L2".arg(root.position + 1).arg(pots.total)
                color: Theme.quietText
            }

            PillButton {
                objectName: "nextPot"
                enabled: root.position < pots.total - 1
                iconOnly: true
                iconName: "next"
                text: qsTranslate("StepRow", "Next")
                onClicked: root.show(root.position + 1)
            }
        }

        Row {
            id: verdicts

            readonly property real room: page.width

            anchors.right: parent.right
            anchors.bottom: parent.bottom
            spacing: Theme.gap

            Verdict {
                objectName: "hidePot"
                visible: root.shelf !== GalleryShelf.Hidden
                iconName: "hide"
                text: qsTranslate("PotSorter", "Hide")
                onClicked: root.decide(GalleryShelf.Hidden)
            }

            Verdict {
                objectName: "featurePot"
                visible: root.shelf !== GalleryShelf.Featured
                iconName: "star"
                text: qsTranslate("PotSorter", "Feature")
                onClicked: root.decide(GalleryShelf.Featured)
            }

            Verdict {
                objectName: "showPot"
                visible: root.shelf >= GalleryShelf.Waiting
                primary: true
                iconName: "check"
                text: root.shelf === GalleryShelf.Waiting ? qsTranslate("PotSorter", "Approve") : qsTranslate("PotSorter", "Show")
                onClicked: root.decide(GalleryShelf.Shown)
            }
        }
    }
}
