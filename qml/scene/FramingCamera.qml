import QtQuick
import QtQuick3D

// A long lens that keeps a pot in the middle of the view, with room for it to grow.
PerspectiveCamera {
    id: root

    required property real potHeight
    required property real potDiameter
    // From 1, close over the bench, to 0, on the pot.
    required property real benchShare
    // The view's width over its height.
    required property real aspect

    // Millimetres from the top of the view to its bottom, degrees below level, and the height looked at.
    property real span: 340
    property real tilt: 15
    property real aim: 80

    readonly property real distance: span / 2 / Math.tan(fieldOfView * Math.PI / 360)

    // Goes a share of the way to the framing that suits the pot.
    function approach(share: real) {
        const lowness = Math.min(1, Math.max(0, potDiameter / potHeight - 1) / 1.5);
        const width = potDiameter + 130;
        const blend = (pot, bench) => pot + (bench - pot) * benchShare;
        span += share * (blend(Math.max(1.08 * potHeight + 180, width, width / aspect), 250 / Math.min(1, aspect)) - span);
        tilt += share * (blend(16 + 11 * lowness, 26) - tilt);
        aim += share * (blend(0.5 * potHeight + 2, 40) - aim);
    }

    fieldOfView: 22
    // The 2D controls share the depth buffer. A close near plane puts the scene at its far end, behind them all.
    clipNear: 2
    clipFar: 10000
    eulerRotation.x: -tilt
    y: aim + distance * Math.sin(tilt * Math.PI / 180)
    z: distance * Math.cos(tilt * Math.PI / 180)
}
