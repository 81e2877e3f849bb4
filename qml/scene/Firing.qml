import QtQuick
import Pottery.Scene

// The course of one firing. Everything changes slowly and steadily, so that nothing flashes.
QtObject {
    id: root

    required property Workpiece workpiece
    required property PotMaps maps

    readonly property real duration: 8.5
    // The glaze melts at the peak, where the glow hides the change of maps.
    readonly property real peak: 3.8
    property real clock: duration
    readonly property bool burning: clock < duration
    readonly property bool melted: clock > peak

    // Each goes from 0 to 1.
    readonly property real heat: eased(0, peak - 0.3) - eased(peak + 0.4, 7)
    readonly property real flame: eased(0, 1.2) - eased(peak, peak + 1.2)
    readonly property real crazed: Math.ceil(12 * eased(6, 8.2)) / 12
    readonly property int temperature: 20 + (workpiece.temperature - 20) * heat
    // The pot's size, as a share of its size as thrown.
    readonly property real size: workpiece.firing === Workpiece.Unfired ? 1 : 1 - workpiece.shrinkage * eased(1.6, peak + 0.6)

    signal cooled

    function eased(from: real, to: real): real {
        const share = Math.min(1, Math.max(0, (clock - from) / (to - from)));
        return share * share * (3 - 2 * share);
    }

    function light(atmosphere: int) {
        clock = 0;
        workpiece.firing = atmosphere;
    }

    function end() {
        clock = duration;
    }

    function advance(seconds: real) {
        if (!burning)
            return;
        // On a very slow PC, the peak lasts until the fired maps are there.
        clock = Math.min(clock + Math.min(seconds, 0.25), maps.ready ? duration : peak);
        if (!burning)
            cooled();
    }
}
