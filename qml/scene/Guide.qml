import QtQuick
import QtQuick3D
import Pottery.Ui

// The ghost of the piece that is being copied, standing over the clay.
Model {
    id: root

    required property bool shown
    // From 0 to 1: how plainly its parts show.
    property real partStrength: 1
    property real strength: shown ? 1 : 0

    visible: strength > 0

    materials: CustomMaterial {
        property vector3d ink: Theme.channels(Theme.accentPressed)
        property real strength: root.strength
        property real partStrength: root.partStrength
        property real lineWidth: 5 * Theme.unit

        shadingMode: CustomMaterial.Unshaded
        cullMode: Material.NoCulling
        sourceBlend: CustomMaterial.SrcAlpha
        destinationBlend: CustomMaterial.OneMinusSrcAlpha
        vertexShader: "qrc:/shaders/guide.vert"
        fragmentShader: "qrc:/shaders/guide.frag"
    }

    Behavior on strength {
        Fade {}
    }
}
