import QtQuick
import Pottery.Kiosk
import Pottery.Staff
import Pottery.Ui

// The progress of a job on files, and then what came of it.
Sheet {
    id: root

    required property FileJobs jobs
    // A FileJobs.Job.
    property int job

    // Something has come into the data folder.
    signal broughtIn

    function begin(kind: int, place: string, subjects: var) {
        job = kind;
        jobs.start(kind, place, subjects);
    }

    advice: jobs.running ? qsTr("Working. Leave the USB stick in.")
          : (jobs.complete ? qsTr("Finished.") : qsTr("Not finished.")) + "\n" + qsTr("Copied: %L1 · Already there: %L2 · Problems: %L3").arg(jobs.copied).arg(jobs.skipped).arg(jobs.problems.length)
    contentWidth: Theme.px(Theme.portrait ? 940 : 1200)

    Connections {
        function onFinished() {
            if (root.job === FileJobs.ImportLogo && root.jobs.complete) {
                root.dismiss();
                Settings.set("logo", root.jobs.made.split("/").pop());
            }
            if (root.job === FileJobs.Restore || root.job === FileJobs.ImportPots || root.job === FileJobs.ImportContent || root.job === FileJobs.ImportCatalogue)
                root.broughtIn();
        }

        target: root.jobs
    }

    Meter {
        visible: root.jobs.running
        width: parent.width
        share: root.jobs.progress
    }

    Caption {
        visible: text !== ""
        width: parent.width
        horizontalAlignment: Text.AlignHCenter
        text: root.jobs.made
    }

    ProblemList {
        visible: lines.length > 0
        width: parent.width
        lines: [...Array.from(root.jobs.problems), ...Array.from(root.jobs.notes)]
        warnings: Array.from(lines).map((line, index) => index >= root.jobs.problems.length)
    }

    PillButton {
        objectName: "stop"
        anchors.horizontalCenter: parent.horizontalCenter
        visible: root.jobs.running
        iconName: "close"
        text: qsTr("Cancel")
        onClicked: root.jobs.stop()
    }

    CloseButton {
        visible: !root.jobs.running
        sheet: root
    }
}
