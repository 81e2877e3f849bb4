pragma Singleton

import QtQuick
import Pottery.Kiosk

// Every colour, size and duration. Sizes are drawn for 1920x1080 and scaled by `unit`.
QtObject {
    property size windowSize: Qt.size(1920, 1080)
    property bool highQuality
    readonly property real unit: Math.min(windowSize.width / 1920, windowSize.height / 1080)

    readonly property color darkness: "#14110f"
    readonly property color glow: "#433a32"
    readonly property color panel: "#241f1b"
    readonly property color control: "#2b2621"
    readonly property color controlPressed: "#453d35"
    readonly property color line: "#574d43"
    readonly property color accent: "#e3b778"
    readonly property color accentPressed: "#f3d3a2"
    readonly property color text: "#f1e8da"
    readonly property color quietText: "#bfb19d"
    readonly property color accentText: "#1d1712"

    // In the order of Workpiece.Body: porcelain, stoneware, red earthenware.
    readonly property list<color> clayColours: ["#cfc8bb", "#857767", "#86523a"]
    readonly property list<color> slipColours: ["#e9e4da", "#a99c8a", "#ab7c5e"]

    // In the order of Decorator.Pigment, as they fire.
    readonly property list<color> pigmentColours: ["#2c4597", "#2a1c15", "#9c2a30", "#f2f0e9"]

    readonly property bool chinese: Languages.current === "zh_CN"
    readonly property string hanSerif: "Noto Serif CJK SC"
    readonly property string serif: chinese ? hanSerif : "Noto Serif"
    readonly property string sans: sansFor(Languages.current)

    readonly property int titleSize: px(62)
    readonly property int figureSize: px(46)
    readonly property int bodySize: px(27)
    readonly property int captionSize: px(22)

    readonly property int margin: px(84)
    readonly property int gap: px(18)
    readonly property int controlSize: px(92)
    // From the bottom of the screen to the row of buttons, and to just above it.
    readonly property int belowButtons: px(60)
    readonly property int aboveButtons: belowButtons + controlSize + 2 * gap
    readonly property int tileWidth: px(159)
    readonly property int swatchSize: px(110)
    readonly property int swatchGap: px(10)
    readonly property int iconSize: px(42)
    readonly property int cornerRadius: px(26)
    readonly property int hairline: px(1.4)

    readonly property int quick: 140
    readonly property int gentle: 360

    function sansFor(language: string): string {
        return language === "zh_CN" ? "Noto Sans CJK SC" : "Noto Sans";
    }

    function px(size: real): int {
        return Math.max(1, Math.round(size * unit));
    }

    // A colour's channels as they are written. A shader's `color` property would make them linear.
    function channels(colour: color): vector3d {
        return Qt.vector3d(colour.r, colour.g, colour.b);
    }

    function hex(colour: color): string {
        return colour.toString().slice(-6);
    }
}
