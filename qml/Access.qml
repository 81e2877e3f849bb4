pragma Singleton

import QtQuick
import Pottery.Kiosk

// What this visitor has asked for.
QtObject {
    property bool largeText
    // Everything that can be touched is in the lower half of the screen, and the words are as low as they fit.
    property bool low
    property bool calm
    // Buttons do all that dragging does.
    property bool buttons
    property bool speech
    // The clay is silent. Speech is not.
    property bool muted
    // Those that are on, by the names that a draft stores.
    readonly property list<string> chosen: Array.of(largeText && "large_text", low && "low", calm && "calm", buttons && "buttons", speech && "speech", muted && "muted").filter(name => name)

    // Below 0 until the visitor changes it. Speech can be heard even where staff have the kiosk begin in silence.
    property real ownVolume: -1
    readonly property real loudest: Settings.values.max_volume
    readonly property real volume: Math.min(loudest, ownVolume >= 0 ? ownVolume : Math.max(Settings.values.volume, speech ? 0.5 : 0))

    function choose(names: list<string>) {
        const wanted = Array.from(names);
        largeText = wanted.includes("large_text");
        low = wanted.includes("low");
        calm = wanted.includes("calm");
        buttons = wanted.includes("buttons");
        speech = wanted.includes("speech");
        muted = wanted.includes("muted");
    }

    // `way` is 1 or -1. It stops short of silence, from which there would be no way back by ear.
    function stepVolume(way: int) {
        ownVolume = Math.min(loudest, Math.max(volume > 0 || way > 0 ? 0.2 : 0, Math.round(10 * volume + way) / 10));
    }

    function reset() {
        choose([]);
        ownVolume = -1;
    }
}
