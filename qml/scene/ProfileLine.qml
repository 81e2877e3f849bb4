import QtQuick
import QtQuick3D
import Pottery.Scene
import Pottery.Ui

// A pot's outline, or the whole cut through it, as a line in front of the clay.
Model {
    id: root

    required property Workpiece workpiece
    required property bool shown
    property bool cut
    property real strength: shown ? 1 : 0

    visible: strength > 0
    geometry: ProfileGeometry {
        cut: root.cut
        workpiece: root.visible ? root.workpiece : null
    }

    materials: CustomMaterial {
        property vector3d ink: Theme.channels(root.cut ? Theme.text : Theme.accentPressed)
        property real strength: root.strength
        property real lineWidth: (root.cut ? 2.2 : 7) * Theme.unit
        property real viewHeight: Theme.windowSize.height

        shadingMode: CustomMaterial.Unshaded
        cullMode: Material.NoCulling
        sourceBlend: CustomMaterial.SrcAlpha
        destinationBlend: CustomMaterial.OneMinusSrcAlpha
        vertexShader: "qrc:/shaders/profile.vert"
        fragmentShader: "qrc:/shaders/profile.frag"
    }

    Behavior on strength {
        Fade {}
    }
}
