import QtQuick
import QtQuick3D
import Pottery.Ui

// Smooths a model's silhouette with a fringe one pixel wide: the back of the same mesh, slightly swollen.
// With no GPU, multisampling would cost two thirds of the frame rate.
Model {
    id: root

    // About the colour that the model has at its edge.
    required property color colour
    property real strength: 1
    // As in sway.glsl.
    property real sway
    property real swayAngle
    property real potHeight: 1

    visible: !Theme.highQuality

    materials: CustomMaterial {
        property vector3d edgeColour: Theme.channels(root.colour)
        property real strength: root.strength
        property real sway: root.sway
        property real swayAngle: root.swayAngle
        property real potHeight: root.potHeight
        property real viewHeight: Theme.windowSize.height

        shadingMode: CustomMaterial.Unshaded
        cullMode: Material.FrontFaceCulling
        sourceBlend: CustomMaterial.SrcAlpha
        destinationBlend: CustomMaterial.OneMinusSrcAlpha
        vertexShader: "qrc:/shaders/soft-edge.vert"
        fragmentShader: "qrc:/shaders/soft-edge.frag"
    }
}
