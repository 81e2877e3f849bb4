import QtQuick
import QtQuick3D

// A long lens that keeps a pot in the middle of the view.
PerspectiveCamera {
    id: root

    required property real potHeight
    required property real potDiameter
    required property real potMiddle
    // Of two pots side by side, or 0.
    required property real pairWidth
    required property real pairMiddle
    // From 1, close over the bench, to 0, on the pot.
    required property real benchShare
    // From 0, with room for the pot to grow, to 1, close around it.
    required property real snugness
    required property real zoom
    // The view's width over its height.
    required property real aspect

    // Millimetres from the top of the view to its bottom, degrees below level, and the height looked at.
    property real span: 340
    property real tilt: 15
    property real aim: 80

    readonly property real distance: span / zoom / 2 / Math.tan(fieldOfView * Math.PI / 360)

    function mix(a: real, b: real, share: real): real {
        return a + (b - a) * share;
    }

    // Goes a share of the way to the framing that suits the pot.
    function approach(share: real) {
        const lowness = Math.min(1, Math.max(0, potDiameter / potHeight - 1) / 1.5);
        const width = mix(potDiameter + 130, 1.25 * potDiameter + 20, snugness);
        const fitting = Math.max(mix(1.08 * potHeight + 180, 1.3 * potHeight + 30, snugness), width, width / aspect, 2.25 * pairWidth / aspect);
        span = mix(span, mix(fitting, 250 / Math.min(1, aspect), benchShare), share);
        x = mix(x, pairMiddle, share);
        tilt = mix(tilt, mix(16 - 3 * snugness + (11 + 4 * snugness) * lowness, 26, benchShare), share);
        aim = mix(aim, mix(potMiddle + 2 - 0.02 * snugness * span, 40, benchShare), share);
    }

    fieldOfView: 22
    // The 2D controls share the depth buffer. A close near plane puts the scene at its far end, behind them all.
    clipNear: 2
    clipFar: 20000
    eulerRotation.x: -tilt
    y: aim + distance * Math.sin(tilt * Math.PI / 180)
    z: distance * Math.cos(tilt * Math.PI / 180)
}
