import QtQuick
import QtQuick3D
import Pottery.Scene
import Pottery.Ui

// All that is drawn in 3D: the clay, and the row of stands that it visits.
View3D {
    id: root

    required property PotteryController controller
    required property ClayTravel travel
    required property Firing firing
    required property Pose pose
    required property PotMaps maps
    required property GhostPotter ghost
    required property PotMaps pieceMaps
    required property BandTool bands
    required property ShaderWarmup warmup
    required property bool guided
    required property bool paired
    required property bool banded
    required property bool wet
    required property bool empty
    required property bool inset
    required property real freeTop
    required property real freeBottom

    readonly property alias lens: lens
    readonly property alias holder: holder
    readonly property RoundedCubeGeometry blockGeometry: lump.cube
    readonly property PotGeometry potGeometry: pot.potGeometry
    readonly property PotGeometry pieceGeometry: piece.potGeometry
    readonly property Workpiece workpiece: controller.workpiece
    readonly property real clayHeight: lens.mix(1.4 * controller.block.ballRadius, workpiece.height, travel.raised)
    // How far to the left of the finished pot the piece stands.
    readonly property real apart: paired ? (workpiece.diameter * firing.size + ghost.piece.diameter) / 2 + 45 : 0
    readonly property real spacing: Math.max(600, 0.6 * lens.span * lens.aspect + workpiece.diameter / 2 + 220 + apart)

    camera: lens
    // Underlay is faster, but can be neither turned nor laid over anything.
    renderMode: Theme.highQuality || Theme.turned || inset ? View3D.Offscreen : View3D.Underlay

    environment: SceneEnvironment {
        backgroundMode: SceneEnvironment.Color
        clearColor: Theme.wall
        antialiasingMode: Theme.highQuality ? SceneEnvironment.MSAA : SceneEnvironment.NoAA
        lightProbe: Texture {
            source: "qrc:/probe/studio.ktx"
        }
    }

    // These come before all that uses them, because of qtFaults::crashesOnLateTextures.
    Texture {
        id: rings

        textureData: ClayTexture {}
    }

    Texture {
        id: smears

        textureData: ClayTexture {
            kneaded: true
        }
    }

    FramingCamera {
        id: lens

        // The view holds still in the kiln, so that the pot is seen to shrink.
        readonly property real size: mix(1, root.firing.size, root.travel.displayed)

        readonly property real pairing: root.paired && root.pose.zoomGoal === 1 ? root.travel.displayed : 0
        readonly property bool framesPiece: root.guided || pairing > 0

        potHeight: Math.max(root.workpiece.height * size, framesPiece ? root.ghost.piece.height : 0)
        potDiameter: Math.max(root.workpiece.diameter * size, framesPiece ? root.ghost.piece.diameter : 0)
        pairWidth: pairing * (2 * root.apart - 45)
        pairMiddle: -pairing * (root.apart - (root.workpiece.diameter * size - root.ghost.piece.diameter) / 2) / 2
        potMiddle: root.pose.middleOf(potHeight, potDiameter)
        benchShare: 1 - root.travel.leftBench
        snugness: root.wet ? 0 : mix(0.45, 1, root.travel.displayed)
        zoom: root.pose.zoom
        aspect: root.width / root.height
        freeTop: root.freeTop
        freeBottom: root.freeBottom

        Backdrop {
            held: [rings, smears]
        }
    }

    Model {
        visible: root.warmup.material !== null
        y: 1e6
        geometry: LatheGeometry {
            profile: [Qt.point(1, 0), Qt.point(0, 0)]
        }
        materials: visible ? [root.warmup.material] : []
    }

    Node {
        visible: !root.empty && root.visible // an Underlay is drawn even while it is hidden

        Bench {
            ahead: ClayTravel.Bench - root.travel.place
            spacing: root.spacing
            workpiece: root.workpiece
            block: root.controller.block
            grainTexture: rings
            smearTexture: smears
        }

        Wheel {
            ahead: ClayTravel.Wheel - root.travel.place
            spacing: root.spacing
            lean: root.pose.tilt
            workpiece: root.workpiece
            markTexture: rings
            angle: root.controller.wheelAngle
            clayHeight: root.clayHeight
            clayFoot: root.workpiece.footDiameter / 2 * (0.5 + 0.28 * root.travel.centred + 0.22 * root.travel.raised)
        }

        Kiln {
            ahead: ClayTravel.Kiln - root.travel.place
            spacing: root.spacing
            workpiece: root.workpiece
            markTexture: smears
            firing: root.firing
        }

        Plinth {
            ahead: ClayTravel.Plinth - root.travel.place
            spacing: root.spacing
            lean: root.pose.tilt
            workpiece: root.workpiece
            markTexture: smears
            potSize: root.firing.size
        }

        Plinth {
            ahead: ClayTravel.Plinth - root.travel.place
            spacing: root.spacing
            x: ahead * spacing - root.apart
            visible: root.paired && ahead < 0.999
            workpiece: root.ghost.piece
            markTexture: smears
            potSize: 1

            PotModel {
                id: piece

                objectName: "piece"
                visible: root.pieceMaps.usable
                workpiece: root.ghost.piece
                maps: root.pieceMaps
                markTexture: rings
                wet: false
                beingDecorated: false
                wheelAngle: root.controller.wheelAngle
                markDepth: 0
                heat: 0
                clayHeight: 0
            }
        }

        Guide {
            shown: root.guided
            geometry: root.pieceGeometry
        }

        LumpModel {
            id: lump

            visible: root.travel.opened === 0
            y: 38 * root.travel.lift
            workpiece: root.workpiece
            block: root.controller.block
            markTexture: smears
        }

        // The pot tilts about its middle.
        Node {
            visible: root.travel.opened > 0
            y: 38 * root.travel.lift + root.firing.size * root.pose.middleOf(root.workpiece.height, root.workpiece.diameter)
            eulerRotation.x: root.pose.tilt
            scale: Qt.vector3d(1, 1, 1).times(root.firing.size)

            Node {
                id: holder

                y: -root.workpiece.height / 2

                BandRing {
                    objectName: "bandRing"
                    visible: root.banded
                    bands: root.bands
                }

                PotModel {
                    id: pot

                    workpiece: root.workpiece
                    maps: root.maps
                    markTexture: rings
                    wet: root.wet || !root.maps.usable
                    beingDecorated: root.travel.place < ClayTravel.Wheel + 0.5
                    wheelAngle: root.controller.wheelAngle
                    markDepth: root.travel.ringed
                    heat: root.firing.heat
                    clayHeight: root.clayHeight
                }
            }
        }
    }
}
