import QtQuick
import QtQuick3D
import Pottery.Scene
import Pottery.Ui

// The clay, what it stands on, and the fingers on it. It lies under every screen.
Item {
    id: root

    // A Journey.Place.
    required property int place
    required property bool shaping
    required property bool empty
    required property Glaze glaze
    readonly property alias controller: controller
    readonly property Workpiece workpiece: controller.workpiece
    readonly property bool arrived: journey.arrived
    readonly property real clayHeight: workpiece.height + (1.4 * controller.block.ballRadius - workpiece.height) * (1 - journey.eased(2.85, 4.2))

    property real shownVolume: workpiece.lumpVolume

    // Puts the clay in its place and frames it at once.
    function settle() {
        journey.arrive();
        controller.advance(0);
        camera.approach(1);
    }

    Behavior on shownVolume {
        NumberAnimation {
            duration: Theme.gentle
            easing.type: Easing.OutBack
        }
    }

    PotteryController {
        id: controller

        objectName: "controller"
        potGeometry: potGeometry
        mode: root.empty || !journey.arrived ? PotteryController.Watching : root.shaping ? PotteryController.Shaping : root.place === Journey.Bench ? PotteryController.Kneading : PotteryController.Watching
        opened: journey.opened
        block.geometry: lump.cube
        block.volume: root.shownVolume
        block.centred: journey.centred
        block.turn: 30 + 330 * Math.pow(journey.rising(1.2, 2.4), 2)
        cameraPosition: camera.position
        cameraRotation: camera.rotation
        fieldOfView: camera.fieldOfView
        viewport: Qt.size(root.width, root.height)
        wheelSpeed: root.shaping || journey.opened < 1 ? 34 * journey.spin : 5

        Behavior on wheelSpeed {
            Fade {
                duration: 500
            }
        }
    }

    Journey {
        id: journey

        objectName: "journey"
        goal: root.place
    }

    FrameAnimation {
        running: true
        onTriggered: {
            journey.advance(frameTime);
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
            benchShare: 1 - journey.eased(0, 3.6)
            aspect: root.width / root.height

            Backdrop {}
        }

        Texture {
            id: marks

            textureData: ClayTexture {}
        }

        Texture {
            id: smears

            textureData: ClayTexture {
                kneaded: true
            }
        }

        Node {
            id: row

            readonly property real spacing: Math.max(600, 0.5 * camera.span * camera.aspect + 260)

            visible: !root.empty

            Bench {
                ahead: Journey.Bench - journey.place
                spacing: row.spacing
                workpiece: root.workpiece
                block: controller.block
                grainTexture: marks
                smearTexture: smears
            }

            Wheel {
                ahead: Journey.Wheel - journey.place
                spacing: row.spacing
                workpiece: root.workpiece
                markTexture: marks
                angle: controller.wheelAngle
                clayHeight: root.clayHeight
                clayFoot: root.workpiece.footDiameter / 2 * (0.5 + 0.28 * journey.centred + 0.22 * journey.eased(2.85, 4.2))
            }

            Plinth {
                ahead: Journey.Plinth - journey.place
                spacing: row.spacing
                workpiece: root.workpiece
                markTexture: smears
            }
        }

        LumpModel {
            id: lump

            visible: !root.empty && journey.opened === 0
            y: 38 * journey.lift
            workpiece: root.workpiece
            block: controller.block
            markTexture: smears
        }

        Model {
            readonly property bool glazed: !root.shaping && root.glaze.key !== ""

            visible: !root.empty && journey.opened > 0
            y: 38 * journey.lift
            eulerRotation.y: glazed ? controller.wheelAngle : 0
            materials: [glazed ? glazeMaterial : wetClay]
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
            property real markDepth: journey.eased(2.4, 2.9)

            workpiece: root.workpiece
            markTexture: marks
            potHeight: root.clayHeight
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
