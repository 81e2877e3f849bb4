import QtQuick
import Pottery.Kiosk
import Pottery.Ui

// Everything that a visitor may be asked or told over a page. The flow says which one is open.
Item {
    id: root

    required property VisitFlow flow
    required property GalleryShelf gallery
    required property list<string> languages
    // The pot keeps above a question that is about it.
    readonly property real questionTop: resume.open ? resume.cardTop : startAgain.open ? startAgain.cardTop : keep.open ? keep.cardTop : height

    signal volumeTried
    // By its code.
    signal potFound(path: string)

    anchors.fill: parent

    Question {
        id: resume

        controlled: true
        open: root.flow.dialog === VisitFlow.Resume
        title: qsTr("Is this your pot?")
        advice: qsTr("The kiosk had to start again, but nothing was lost.")
        yes: qsTr("Go on with it")
        no: qsTr("Start again")
        noIcon: "new-lump"
        seeThrough: true
        onConfirmed: root.flow.answer(VisitFlow.Resume, true)
        onDismissed: root.flow.answer(VisitFlow.Resume, false)
    }

    Question {
        id: startAgain

        controlled: true
        open: root.flow.dialog === VisitFlow.StartAgain
        seeThrough: true
        title: qsTr("Start again with a new lump?")
        yes: qsTr("Start again")
        yesIcon: "new-lump"
        risky: true
        onConfirmed: root.flow.answer(VisitFlow.StartAgain, true)
        onDismissed: root.flow.answer(VisitFlow.StartAgain, false)
    }

    Question {
        id: keep

        controlled: true
        open: root.flow.dialog === VisitFlow.Keep
        seeThrough: true
        title: qsTr("Put your pot in the gallery?")
        advice: Settings.values.approval ? qsTr("Other visitors can see it once staff have looked at it. Nothing about you is stored.") : qsTr("Other visitors can see it there. Nothing about you is stored.")
        yes: qsTr("Keep my pot")
        onConfirmed: root.flow.answer(VisitFlow.Keep, true)
        onDismissed: root.flow.answer(VisitFlow.Keep, false)
    }

    CodeSheet {
        controlled: true
        open: root.flow.dialog === VisitFlow.FindPot
        gallery: root.gallery
        onFound: path => {
            root.flow.choosePot(path);
            root.potFound(path);
        }
        onDismissed: root.flow.answer(VisitFlow.FindPot, false)
    }

    LanguageSheet {
        controlled: true
        open: root.flow.dialog === VisitFlow.Language
        offered: root.languages
        onDismissed: root.flow.answer(VisitFlow.Language, false)
    }

    AccessSheet {
        controlled: true
        open: root.flow.dialog === VisitFlow.Access
        onVolumeTried: root.volumeTried()
        onDismissed: root.flow.answer(VisitFlow.Access, false)
    }

    ProblemNotice {
        controlled: true
        open: root.flow.dialog === VisitFlow.Problem
        cause: root.flow.problem
        onDismissed: root.flow.answer(VisitFlow.Problem, false)
    }
}
