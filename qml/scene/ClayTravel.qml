import QtQuick

// Carries the clay from stand to stand. Between the bench and the wheel it is also centred and opened.
QtObject {
    enum Place { Bench, Wheel, Kiln, Plinth }

    required property int goal
    // Seconds along the whole way. The clay is at each place at the time that `stops` gives.
    property real clock
    readonly property list<real> stops: [0, 4.2, 5.4, 6.6]
    readonly property bool arrived: clock === stops[goal]
    // The dome waits a moment for a thumb, and opens for as long as one presses it. Left alone, it opens by itself.
    property bool pressed
    property real waited
    readonly property bool waitsForThumb: goal === ClayTravel.Wheel && clock >= 2.4 && clock < 3.3 && waited < 1.8

    // Where the clay is in the row of stands, and how high it is lifted, from 0 to 1.
    readonly property real place: eased(0.1, 1.2) + eased(4.3, 5.3) + eased(5.5, 6.5)
    readonly property real lift: Math.pow(Math.sin(Math.PI * (rising(0, 1.3) + rising(4.2, 5.4) + rising(5.4, 6.6))), 2)
    // Each goes from 0 to 1.
    readonly property real leftBench: eased(0, 3.6)
    readonly property real spin: rising(1.2, 2.4)
    readonly property real centred: eased(1.4, 2.4)
    readonly property real opened: rising(2.4, 4.2)
    readonly property real ringed: eased(2.4, 2.9)
    readonly property real raised: eased(2.85, 4.2)
    readonly property real displayed: eased(5.4, 6.6)

    function rising(from: real, to: real): real {
        return Math.min(1, Math.max(0, (clock - from) / (to - from)));
    }

    function eased(from: real, to: real): real {
        const share = rising(from, to);
        return share * share * (3 - 2 * share);
    }

    function advance(seconds: real) {
        // A slow frame delays the clay, where it would otherwise skip part of it.
        const stride = Math.min(seconds, 0.08);
        if (waitsForThumb) {
            waited = pressed ? 0 : waited + seconds;
            if (!pressed)
                return;
        }
        clock = clock < stops[goal] ? Math.min(stops[goal], clock + stride) : Math.max(stops[goal], clock - stride);
    }

    function arrive() {
        clock = stops[goal];
    }

    // A pot is not unmade on the way back to the bench. It waits, and opens from the lump again.
    onGoalChanged: {
        if (goal === ClayTravel.Bench)
            clock = waited = 0;
    }
}
