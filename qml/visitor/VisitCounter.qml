import QtQuick
import Pottery.Kiosk
import Pottery.Scene

// Tells the statistics how a visit goes. A pot begun after one has been fired counts as a new visit, since the next
// person often steps up before the kiosk has reset.
Connections {
    id: root

    required property VisitFlow flow
    required property Workpiece workpiece
    required property VisitStatistics statistics
    required property Presence presence
    // That of the visit's fired pot.
    property string glaze

    function finish() {
        statistics.finish(Languages.current, glaze, presence.quietFor);
        glaze = "";
    }

    function onReached(milestone: string) {
        statistics.reach(milestone);
        if (milestone === "fire")
            glaze = workpiece.decorator.glaze;
    }

    function onEntered(step: int) {
        if (step === VisitFlow.Attract)
            finish();
    }

    function onPotLeft() {
        if (glaze !== "")
            finish();
    }

    target: flow
}
