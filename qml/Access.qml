pragma Singleton

import QtQuick

// What this visitor has asked for.
QtObject {
    property bool largeText
    // Everything that can be touched is in the lower half of the screen.
    property bool low
    property bool calm
    // Buttons do all that dragging does.
    property bool buttons
    // Those that are on, by the names that a draft stores.
    readonly property list<string> chosen: Array.of(largeText && "large_text", low && "low", calm && "calm", buttons && "buttons").filter(name => name)

    function choose(names: list<string>) {
        const wanted = Array.from(names);
        largeText = wanted.includes("large_text");
        low = wanted.includes("low");
        calm = wanted.includes("calm");
        buttons = wanted.includes("buttons");
    }

    function reset() {
        choose([]);
    }
}
