pragma ComponentBehavior: Bound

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

    readonly property list<string> pictures: ["*.jpg", "*.jpeg", "*.png", "*.tif", "*.tiff", "*.webp", "*.bmp", "*.gif", "*.svg", "*.pdf"]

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

    function askForLabel(title: string, text: string, isStory: bool, action: var) {
        pending = action;
        typing.begin(title, text, isStory ? TextSheet.Story : TextSheet.Line);
    }

    function askForHeight(action: var) {
        pending = action;
        measuring.open = true;
    }

    function askForFile(title: string, patterns: var, action: var) {
        pending = action;
        picker.begin(title, Array.from(patterns), false);
    }

    function askForAddress(title: string, text: string, action: var) {
        pending = action;
        typing.begin(title, text, TextSheet.Address);
    }

    function askForSecret(title: string, action: var) {
        pending = action;
        typing.begin(title, "", TextSheet.Secret);
    }

    // `action` is given the first day and the last.
    function askForDays(first: string, last: string, action: var) {
        pending = action;
        calendar.begin(first, last);
    }

    function askForCode(action: var) {
        pending = action;
        pad.digits = "";
        search.open = true;
    }

    // Goes through the pots of a GalleryPage's shelf, from one of them.
    function inspect(pots: GalleryPage, position: int) {
        inspector.setSource("PotInspector.qml", { gallery: door.gallery, shelf: pots.shelf, code: pots.code, firstDay: pots.firstDay, lastDay: pots.lastDay, position: position });
    }

    function showLink(title: string, advice: string, link: string) {
        scan.title = title;
        scan.advice = advice;
        qrCode.link = link;
        scan.open = true;
    }

    // Has staff pick a place, and then does a FileJobs.Job there. `subjects` are as FileJobs takes them.
    function carry(job: int, title: string, subjects: var) {
        const patterns = job === FileJobs.ImportPots ? ["*.json"] : job === FileJobs.ImportContent ? ["*.csv", "*.tsv", "*.txt", "*.json", "*.qm", "*.zip"] : job === FileJobs.ImportCatalogue ? ["*.csv", "*.tsv", "*.txt", "*.xlsx"] : job === FileJobs.ImportLogo ? ["*.png", "*.jpg", "*.jpeg", "*.svg"] : [];
        const start = place => {
            door.jobTitle = title;
            progress.begin(job, place, subjects);
        };
        pending = job !== FileJobs.Restore ? start : place => confirm(qsTr("Restore this backup?"), qsTr("Its settings and content replace the kiosk's. No pot is removed."), qsTr("Restore"), () => start(place));
        picker.begin(title, patterns, job !== FileJobs.ImportLogo && job !== FileJobs.ImportCatalogue);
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

    Loader {
        id: inspector

        anchors.fill: parent
    }

    Connections {
        function onClosed() {
            inspector.setSource("");
        }

        function onFailed(message: string) {
            root.explain(message);
        }

        target: inspector.item
    }

    DaysSheet {
        id: calendar

        onEntered: (first, last) => root.pending.call(null, first, last)
    }

    Sheet {
        id: search

        title: qsTr("Find a pot by its code")
        contentWidth: Theme.px(700)

        NumberPad {
            id: pad

            anchors.horizontalCenter: parent.horizontalCenter
            onCancelled: search.dismiss()
            onEntered: {
                search.dismiss();
                root.pending.call(null, digits);
            }
        }
    }

    Sheet {
        id: scan

        QrCode {
            id: qrCode

            anchors.horizontalCenter: parent.horizontalCenter
            width: Theme.px(480)
            link: ""
            Accessible.name: scan.advice
        }

        CloseButton {
            sheet: scan
        }
    }

    Repeater {
        model: root.door.editors.length

        Sheet {
            id: waiting

            required property int index
            readonly property ContentEditor editor: root.door.editors[index]

            controlled: true
            open: editor.busy
            title: qsTranslate("JobSheet", "Working. Leave the USB stick in.")

            PillButton {
                objectName: "stop"
                anchors.horizontalCenter: parent.horizontalCenter
                iconName: "close"
                text: qsTranslate("JobSheet", "Cancel")
                onClicked: waiting.editor.stop()
            }
            Connections {
                function onFailed(message: string) {
                    root.explain(message);
                }

                target: waiting.editor
            }
        }
    }
    Question {
        id: noPot

        title: qsTr("No whole pot was found")
        yes: qsTr("Draw it myself")
        yesIcon: "brush"
        onDismissed: root.door.pieceEditor.close()

        Connections {
            function onFoundNoPot(cause: string) {
                noPot.advice = cause;
                noPot.open = true;
            }

            target: root.door.pieceEditor
        }
    }
    HeightSheet {
        id: measuring

        onGiven: millimetres => root.pending.call(null, millimetres)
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
