import QtQuick
import QtQuick3D
import Pottery.Ui

// The gallery wall. Make it a child of the camera, so that it is always in view.
Model {
    z: -4000
    source: "#Rectangle"

    materials: CustomMaterial {
        property vector3d darkness: Theme.channels(Theme.darkness)
        property vector3d light: Theme.channels(Theme.glow)

        shadingMode: CustomMaterial.Unshaded
        cullMode: Material.NoCulling
        vertexShader: "qrc:/shaders/backdrop.vert"
        fragmentShader: "qrc:/shaders/backdrop.frag"
    }
}
