import QtQuick
import QtQuick3D
import Pottery.Scene
import Pottery.Ui

// The pot: wet and turning, or dry, glazed and fired.
Model {
    id: root

    required property Workpiece workpiece
    required property PotMaps maps
    required property Texture markTexture
    required property bool wet
    required property bool onWheel
    required property real wheelAngle
    // From 0 to 1: how deep the marks of throwing are, and how hot the pot is.
    required property real markDepth
    required property real heat
    required property real clayHeight
    readonly property alias potGeometry: potGeometry

    eulerRotation.y: wet ? 0 : wheelAngle
    materials: [wet ? wetClay : onWheel && !Theme.highQuality ? dryClay : ceramic]
    geometry: PotGeometry {
        id: potGeometry
    }

    SoftEdge {
        geometry: potGeometry
        colour: root.wet ? Theme.clayColours[root.workpiece.body] : Qt.tint(Qt.darker(root.maps.averageColour, 1.25), Qt.rgba(1, 0.55, 0.2, root.heat))
    }

    ClayMaterial {
        id: wetClay

        property real mouthRadius: root.workpiece.mouthDiameter / 2 - root.workpiece.wall
        property real markDepth: root.markDepth

        workpiece: root.workpiece
        markTexture: root.markTexture
        potHeight: root.clayHeight
        wheelAngle: root.wheelAngle
        vertexShader: "qrc:/shaders/wet-pot.vert"
        fragmentShader: "qrc:/shaders/wet-pot.frag"
    }

    component AtlasMap: Texture {
        tilingModeVertical: Texture.ClampToEdge
    }

    AtlasMap {
        id: finish

        textureData: root.maps.finish
    }

    AtlasMap {
        id: colours

        textureData: root.maps.colour
    }

    AtlasMap {
        id: normals

        textureData: root.maps.normal
    }

    // With no GPU, this nearly doubles the frame rate under a brush.
    CustomMaterial {
        id: dryClay

        property TextureInput colourMap: TextureInput {
            texture: colours
        }
        property TextureInput normalMap: TextureInput {
            texture: normals
        }
        property TextureInput finishMap: TextureInput {
            texture: finish
        }

        shadingMode: CustomMaterial.Unshaded
        vertexShader: "qrc:/shaders/dry-pot.vert"
        fragmentShader: "qrc:/shaders/dry-pot.frag"
    }

    PrincipledMaterial {
        id: ceramic

        // At full heat, everything glows alike whatever its colour.
        readonly property real ownColour: 1 - 0.86 * root.heat * root.heat

        baseColor: Qt.rgba(ownColour, ownColour, ownColour, 1)
        emissiveFactor: Qt.vector3d(1.05, 0.3 * root.heat * root.heat, 0.035 * Math.pow(root.heat, 4)).times(Math.pow(root.heat, 3))
        roughness: 1
        roughnessMap: finish
        roughnessChannel: Material.G
        occlusionMap: finish
        occlusionChannel: Material.R
        baseColorMap: colours
        normalMap: normals
    }
}
