import QtQuick
import Pottery.Staff
import Pottery.Ui

// Asks for the PIN, or twice for a new one.
Sheet {
    id: root

    required property string folder
    required property bool mayChooseFirst
    property bool changing
    property string firstEntry
    property string remark
    readonly property bool choosing: changing || (!lock.hasPin && mayChooseFirst)
    readonly property bool shut: !choosing && (!lock.hasPin || lock.problem !== "")

    signal passed

    function begin(change: bool) {
        lock.review();
        changing = change;
        firstEntry = remark = pad.digits = "";
        open = true;
    }

    function take(digits: string) {
        remark = "";
        if (choosing && firstEntry === "") {
            firstEntry = digits;
        } else if (choosing && digits !== firstEntry) {
            firstEntry = "";
            remark = qsTr("The two did not match. Begin again.");
        } else if (choosing ? lock.setPin(digits) : lock.opensTo(digits)) {
            open = false;
            passed();
        } else {
            firstEntry = "";
            remark = lock.problem || qsTr("That is not the PIN.");
        }
    }

    title: choosing ? qsTr("Choose a PIN") : qsTr("Staff only")
    advice: shut ? qsTr("There is no usable PIN. Set one on this PC with the command: %1").arg("pottery set-pin")
          : !choosing && lock.secondsToWait > 0 ? qsTr("Wrong PIN. Try again in %L1 s.").arg(lock.secondsToWait)
          : remark || (!choosing ? qsTr("Enter the PIN.") : firstEntry ? qsTr("Enter it once more.") : qsTr("Enter 4 to 12 digits."))
    contentWidth: Theme.px(760)

    StaffLock {
        id: lock

        folder: root.folder
    }

    NumberPad {
        id: pad

        anchors.horizontalCenter: parent.horizontalCenter
        visible: !root.shut
        secret: true
        onCancelled: root.open = false
        onEntered: {
            const entry = digits;
            digits = "";
            if (entry !== "")
                root.take(entry);
        }
    }

    CloseButton {
        visible: root.shut
        sheet: root
    }
}
