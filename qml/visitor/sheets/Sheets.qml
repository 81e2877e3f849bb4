import QtQuick
import Pottery.Kiosk
import Pottery.Ui

// Everything that a visitor may be asked or told over a page.
Item {
    id: root

    required property Route route
    required property list<string> languages
    // The function that waits for a yes.
    property var pending

    function closeAll() {
        for (const sheet of [recovery, restart, keep, code, language, access, problem])
            sheet.open = false;
    }

    function askToRestart(action: var) {
        pending = action;
        restart.open = true;
    }

    function beforeLosingWork(action: var) {
        if (route.hasUnkeptWork())
            askToRestart(action);
        else
            action();
    }

    function askToKeep() {
        keep.open = true;
    }

    function askForCode() {
        code.open = true;
    }

    function offerLanguages() {
        language.open = true;
    }

    function offerAccess() {
        access.open = true;
    }

    function explain(message: string) {
        problem.show(message);
    }

    anchors.fill: parent

    Connections {
        function onFailed(message: string) {
            root.explain(message);
        }

        target: root.route.gallery
    }

    Connections {
        function onRecovered() {
            recovery.open = true;
        }

        target: root.route
    }

    Question {
        id: recovery

        title: qsTr("Is this your pot?")
        advice: qsTr("The kiosk had to start again, but nothing was lost.")
        yes: qsTr("Go on with it")
        no: qsTr("Start again")
        noIcon: "restart"
        seeThrough: true
        onDeclined: root.route.greet()
    }

    Question {
        id: restart

        title: qsTr("Start again with a new lump?")
        yes: qsTr("Start again")
        yesIcon: "restart"
        onConfirmed: root.pending.call()
    }

    Question {
        id: keep

        title: qsTr("Put your pot in the gallery?")
        advice: Settings.values.approval ? qsTr("Other visitors can see it once staff have looked at it. Nothing about you is stored.") : qsTr("Other visitors can see it there. Nothing about you is stored.")
        yes: qsTr("Keep my pot")
        onConfirmed: root.route.keep()
    }

    CodeSheet {
        id: code

        gallery: root.route.gallery
        onFound: path => root.route.view(path)
    }

    LanguageSheet {
        id: language

        offered: root.languages
    }

    AccessSheet {
        id: access
    }

    ProblemNotice {
        id: problem
    }
}
