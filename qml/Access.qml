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

    function reset() {
        largeText = low = calm = buttons = false;
    }
}
