import QtQuick
import Pottery.Kiosk
import Pottery.Ui

// Tells the statistics how a visit goes. A pot begun after one has been fired counts as a new visit, since the next person
// often steps up before the kiosk has reset.
Connections {
    id: root

    required property Route route
    required property VisitStatistics statistics
    required property Presence presence
    // That of the visit's fired pot.
    property string glaze

    function finish() {
        statistics.finish(Languages.current, glaze, presence.quietFor);
        glaze = "";
    }

    function onStepChanged() {
        const reached = ({ knead: "knead", shape: "shape", glaze: "glaze", admire: "fire", keep: "keep" })[route.step] ?? "";
        if (reached !== "")
            statistics.reach(reached);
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
