import QtQuick
import QtQuick3D
import Pottery.Scene
import Pottery.Ui

// What the shaders of wet clay, and of things smeared with it, have in common.
CustomMaterial {
    id: root

    required property Workpiece workpiece
    required property Texture markTexture

    property real wheelAngle
    property real potHeight: workpiece.height
    property vector3d clayColour: Theme.channels(Theme.clayColours[workpiece.body])
    property vector3d slipColour: Theme.channels(Theme.slipColours[workpiece.body])
    property TextureInput marks: TextureInput {
        texture: root.markTexture
    }

    shadingMode: CustomMaterial.Unshaded
}
