pragma ComponentBehavior: Bound

import QtQuick
import QtQuick3D
import Pottery.Scene
import Pottery.Ui

// The pot: wet and turning, or dry, glazed and fired.
Model {
    id: root

    required property Workpiece workpiece
    required property PotMaps maps
    required property HandworkMaps handworkMaps
    required property Texture markTexture
    required property Texture rippleTexture
    required property bool wet
    required property bool beingDecorated
    required property real wheelAngle
    // From 0 to 1: how deep the marks of throwing are, and how hot the pot is.
    required property real markDepth
    required property real heat
    required property real clayHeight
    // As Firing gives them.
    property real smoke
    property real vapour
    property real melt: 1
    property real flame
    // As Kiln gives them.
    property real daylight: 1
    property real seconds
    // As Slumping gives it.
    property real wobble
    // In degrees, as its holder is tilted.
    property real tilt
    // Where the camera is in the scene.
    property vector3d eye
    readonly property bool worked: !workpiece.builder.empty
    property bool showsChosen
    readonly property real sway: wet && !Access.calm ? 0.035 * wobble : 0
    readonly property bool inKiln: heat > 0 || daylight < 1
    readonly property real swayAngle: -2 * wheelAngle * Math.PI / 180
    readonly property alias potGeometry: potGeometry

    eulerRotation.y: wet && !worked ? 0 : wheelAngle
    materials: [wet ? (worked ? workedClay : wetClay) : beingDecorated ? dryClay : inKiln ? hotCeramic : ceramic]
    geometry: PotGeometry {
        id: potGeometry
    }

    SoftEdge {
        geometry: potGeometry
        eye: root.eye
        wanted: root.visible
        material: root.wet || root.beingDecorated ? null : root.inKiln ? hotEdge : ceramicEdge
        sway: root.sway
        swayAngle: root.swayAngle
        potHeight: Math.max(1, root.clayHeight)
        colour: root.wet ? Theme.clayColours[root.workpiece.body] : Qt.darker(root.maps.averageColour, 1.15)
    }

    ClayMaterial {
        id: wetClay

        property real mouthRadius: root.workpiece.mouthDiameter / 2 - root.workpiece.wall
        property real markDepth: root.markDepth
        property real sway: root.sway
        property real swayAngle: root.swayAngle
        property vector2d tipping: Qt.vector2d(Math.cos(root.tilt * Math.PI / 180), Math.sin(root.tilt * Math.PI / 180))
        property TextureInput ripples: TextureInput {
            texture: root.rippleTexture
        }

        workpiece: root.workpiece
        markTexture: root.markTexture
        potHeight: Math.max(1, root.clayHeight)
        wheelAngle: root.wheelAngle
        vertexShader: "qrc:/shaders/wet-pot.vert"
        fragmentShader: "qrc:/shaders/wet-pot.frag"
    }

    AtlasMap {
        id: reliefs

        map: root.handworkMaps.relief
    }

    AtlasMap {
        id: shades

        map: root.handworkMaps.shadows
    }

    ClayMaterial {
        id: workedClay

        property real mouthRadius: wetClay.mouthRadius
        property real sway: root.sway
        property real swayAngle: root.swayAngle
        property real lidTile: root.workpiece.builder.lidTile
        property vector2d chosenTile: root.showsChosen ? root.workpiece.builder.chosenTile : Qt.vector2d(0, 0)
        property TextureInput relief: TextureInput {
            texture: reliefs
        }
        property TextureInput shadows: TextureInput {
            texture: shades
        }

        workpiece: root.workpiece
        markTexture: root.markTexture
        vertexShader: "qrc:/shaders/worked-pot.vert"
        fragmentShader: "qrc:/shaders/worked-pot.frag"
    }

    AtlasMap {
        id: colours

        map: root.maps.colour
        tallness: root.maps.tallness
    }

    AtlasMap {
        id: normals

        map: root.maps.normal
        tallness: root.maps.tallness
    }

    CustomMaterial {
        id: dryClay

        property real tallness: root.maps.tallness
        property TextureInput colourMap: TextureInput {
            texture: colours
        }
        property TextureInput normalMap: TextureInput {
            texture: normals
        }

        shadingMode: CustomMaterial.Unshaded
        vertexShader: "qrc:/shaders/dry-pot.vert"
        fragmentShader: "qrc:/shaders/dry-pot.frag"
    }

    component Ceramic: CustomMaterial {
        property bool isEdge
        property matrix4x4 radii: root.workpiece.radii
        property real potHeight: root.workpiece.height
        property real tallness: root.maps.tallness
        property real viewHeight: Theme.windowSize.height
        property real warp: root.workpiece.firing === Workpiece.Unfired ? 0 : root.melt
        // Paling a crack that has not yet opened would draw a light line.
        property real crazed: root.maps.crazed < 1 ? 0 : 1
        property real translucency: warp * root.workpiece.translucency
        // A photographer gives a dark pot more light.
        property real exposure: 1.2 + 0.8 * Math.max(0, 1 - root.maps.averageColour.g / 0.35)
        property TextureInput colourMap: TextureInput {
            texture: colours
        }
        property TextureInput normalMap: TextureInput {
            texture: normals
        }

        shadingMode: CustomMaterial.Unshaded
        cullMode: isEdge ? Material.NoCulling : Material.BackFaceCulling
        sourceBlend: isEdge ? CustomMaterial.SrcAlpha : CustomMaterial.NoBlend
        destinationBlend: isEdge ? CustomMaterial.OneMinusSrcAlpha : CustomMaterial.NoBlend
        vertexShader: "qrc:/shaders/fired-pot.vert"
        fragmentShader: "qrc:/shaders/fired-pot.frag"
    }

    component HotCeramic: Ceramic {
        property real heat: root.heat
        property real smoke: root.smoke
        property real vapour: root.vapour
        property real melt: root.melt
        property real flame: root.flame
        property real daylight: root.daylight
        property real seconds: root.seconds

        fragmentShader: "qrc:/shaders/hot-pot.frag"
    }

    Ceramic {
        id: ceramic
    }

    Ceramic {
        id: ceramicEdge

        isEdge: true
    }

    HotCeramic {
        id: hotCeramic
    }

    HotCeramic {
        id: hotEdge

        isEdge: true
    }
}
