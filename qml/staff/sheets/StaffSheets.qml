import QtQuick
import Pottery.Kiosk
import Pottery.Staff
import Pottery.Ui

// Everything that staff may be asked or told over a page.
Item {
    id: root

    required property StaffDoor door
    // The function that waits for an answer.
    property var pending

    function confirm(title: string, advice: string, yes: string, action: var) {
        question.title = title;
        question.advice = advice;
        question.yes = yes;
        pending = action;
        question.open = true;
    }

    function askForText(title: string, text: string, action: var) {
        pending = action;
        typing.begin(title, text, TextSheet.Words);
    }

    function askForAddress(title: string, text: string, action: var) {
        pending = action;
        typing.begin(title, text, TextSheet.Address);
    }

    function askForSecret(title: string, action: var) {
        pending = action;
        typing.begin(title, "", TextSheet.Secret);
    }

    // Has staff pick a place, and then does a FileJobs.Job there. `pots` are those to export as keepsakes.
    function carry(job: int, title: string, pots: var) {
        const patterns = job === FileJobs.ImportPots ? ["*.json"] : job === FileJobs.ImportContent ? ["*.csv", "*.json", "*.qm"] : job === FileJobs.ImportLogo ? ["*.png", "*.jpg", "*.jpeg", "*.svg"] : [];
        const start = place => {
            door.jobTitle = title;
            progress.begin(job, place, pots);
        };
        pending = job !== FileJobs.Restore ? start : place => confirm(qsTr("Restore this backup?"), qsTr("Its settings and content replace the kiosk's. No pot is removed."), qsTr("Restore"), () => start(place));
        picker.begin(title, patterns, job !== FileJobs.ImportLogo);
    }

    // Nothing is shown for an empty message.
    function explain(message: string) {
        announce(qsTr("That did not work"), message);
    }

    function announce(title: string, message: string) {
        notice.title = title;
        notice.advice = message;
        notice.open = message !== "";
    }

    function offerLanguages() {
        language.open = true;
    }

    function testTouch() {
        touchTest.visible = true;
    }

    anchors.fill: parent

    Connections {
        function onFailed(message: string) {
            root.explain(message);
        }

        target: Settings
    }

    TouchTest {
        id: touchTest

        anchors.fill: parent
        visible: false
        watch: root.door.touches
    }

    FilePicker {
        id: picker

        onPicked: path => root.pending.call(null, path)
    }

    TextSheet {
        id: typing

        onOpenChanged: root.door.typing = open
        onEntered: text => root.pending.call(null, text)
    }

    Question {
        id: question

        onConfirmed: root.pending.call()
    }

    JobSheet {
        id: progress

        controlled: true
        open: root.door.jobTitle !== ""
        title: root.door.jobTitle
        jobs: root.door.jobs
        onDismissed: root.door.jobTitle = ""
        onBroughtIn: root.door.reload()
    }

    LanguageSheet {
        id: language

        offered: Array.from(Languages.codes)
    }

    Sheet {
        id: notice

        CloseButton {
            sheet: notice
        }
    }
}
