import QtQuick
import Pottery.Kiosk
import Pottery.Ui

// Tells the tally how a visit goes. A pot begun after one has been fired counts as a new visit, since the next person
// often steps up before the kiosk has reset.
Connections {
    id: root

    required property Route route
    required property Tally tally
    required property Presence presence
    // That of the visit's fired pot.
    property string glaze

    function finish() {
        tally.finish(Languages.current, glaze, presence.quietFor);
        glaze = "";
    }

    function onStepChanged() {
        const reached = ({ knead: "knead", shape: "shape", glaze: "glaze", admire: "fire", keep: "keep" })[route.step] ?? "";
        if (reached !== "")
            tally.reach(reached);
        if (route.step === "admire")
            glaze = route.workpiece.decorator.glaze;
        if (route.step === "attract")
            finish();
    }

    function onPotLeft() {
        if (glaze !== "")
            finish();
    }

    target: route
}
