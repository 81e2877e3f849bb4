import QtQuick
import QtQuick3D
import Pottery.Scene
import Pottery.Ui

// The pot on its wheel, and the fingers on it. It lies under every screen.
Item {
    id: root

    required property bool shaping
    required property bool empty
    required property Glaze glaze
    readonly property alias controller: controller
    readonly property Workpiece workpiece: controller.workpiece

    // Frames the pot at once.
    function settle() {
        controller.advance(0);
        camera.approach(1);
    }

    PotteryController {
        id: controller

        objectName: "controller"
        potGeometry: potGeometry
        mode: root.shaping ? PotteryController.Shaping : PotteryController.Watching
        cameraPosition: camera.position
        cameraRotation: camera.rotation
        fieldOfView: camera.fieldOfView
        viewport: Qt.size(root.width, root.height)
        wheelSpeed: root.shaping ? 34 : 5

        Behavior on wheelSpeed {
            Fade {
                duration: 1200
            }
        }
    }

    FrameAnimation {
        running: true
        onTriggered: {
            controller.advance(frameTime);
            // The view must not slide under a finger.
            if (!controller.holding)
                camera.approach(1 - Math.exp(-4.5 * frameTime));
        }
    }

    View3D {
        objectName: "view"
        anchors.fill: parent
        camera: camera
        renderMode: Theme.highQuality ? View3D.Offscreen : View3D.Underlay

        environment: SceneEnvironment {
            antialiasingMode: Theme.highQuality ? SceneEnvironment.MSAA : SceneEnvironment.NoAA
            lightProbe: Texture {
                source: "qrc:/probe/studio.ktx"
            }
        }

        FramingCamera {
            id: camera

            potHeight: root.workpiece.height
            potDiameter: root.workpiece.diameter
            aspect: root.width / root.height

            Backdrop {}
        }

        Texture {
            id: marks

            textureData: ClayTexture {}
        }

        Wheel {
            visible: !root.empty
            workpiece: root.workpiece
            markTexture: marks
            angle: controller.wheelAngle
        }

        Model {
            readonly property bool glazed: !root.shaping && root.glaze.key !== ""

            visible: !root.empty
            eulerRotation.y: glazed ? controller.wheelAngle : 0
            materials: glazed ? glazeMaterial : wetClay
            geometry: PotGeometry {
                id: potGeometry
            }

            SoftEdge {
                geometry: potGeometry
                colour: Theme.clayColours[root.workpiece.body]
            }
        }

        ClayMaterial {
            id: wetClay

            property real mouthRadius: root.workpiece.mouthDiameter / 2 - root.workpiece.wall
            property real markDepth: 1

            workpiece: root.workpiece
            markTexture: marks
            wheelAngle: controller.wheelAngle
            vertexShader: "qrc:/shaders/wet-pot.vert"
            fragmentShader: "qrc:/shaders/wet-pot.frag"
        }

        PrincipledMaterial {
            id: glazeMaterial

            baseColor: root.glaze.colour
            roughness: 0.13
        }
    }

    // No maximumTouchPoints: past it, Qt stops reporting moves and releases. The controller caps the fingers.
    MultiPointTouchArea {
        anchors.fill: parent
        onTouchUpdated: points => controller.touch(points)
    }

    FingerMarks {
        places: controller.misses
        color: Qt.alpha(Theme.text, 0.4)
        size: Theme.px(48)
    }

    FingerMarks {
        places: controller.grips
        color: controller.resistance === PotteryController.None ? Theme.text : Theme.accent
        size: Theme.px([104, 56, 72, 96][controller.tool])
    }
}
