import QtQuick
import QtQuick3D
import Pottery.Scene
import Pottery.Ui

// All that is drawn in 3D: the clay, and the row of stands that it visits.
View3D {
    id: root

    required property StageState stage

    readonly property alias lens: lens
    readonly property alias holder: holder
    readonly property RoundedCubeGeometry blockGeometry: lump.cube
    readonly property PotGeometry potGeometry: pot.potGeometry
    readonly property PotGeometry pieceGeometry: piece.potGeometry
    readonly property RippleTexture rippleTexture: rippleMap.rows
    readonly property Workpiece workpiece: stage.controller.workpiece
    readonly property real clayHeight: lens.mix(1.4 * stage.controller.block.ballRadius, workpiece.height, stage.travel.raised)
    // How far to the left of the finished pot the piece stands.
    readonly property real apart: stage.paired ? (workpiece.sweep * stage.firing.size + stage.ghost.piece.sweep) / 2 + 45 : 0
    readonly property real spacing: Math.max(600, 0.6 * lens.span * lens.aspect + workpiece.sweep / 2 + 220 + kiln.mouthRadius + apart)

    function pixelOf(place: point): point {
        const pixel = mapFrom3DScene(Qt.vector3d(place.x, place.y + workpiece.lift * stage.travel.raised, 0));
        return Qt.point(pixel.x, pixel.y);
    }

    camera: lens
    // Underlay is faster, but can be neither turned nor laid over anything.
    renderMode: Theme.highQuality || Theme.turned || stage.inset ? View3D.Offscreen : View3D.Underlay

    environment: SceneEnvironment {
        backgroundMode: SceneEnvironment.Color
        clearColor: Theme.wall
        antialiasingMode: Theme.highQuality ? SceneEnvironment.MSAA : SceneEnvironment.NoAA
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

    AtlasMap {
        id: ripples

        map: rippleMap
    }

    RippleMap {
        id: rippleMap
    }

    // It is as fine as the screen needs, and one texel is cheaper to read than four.
    Texture {
        id: workshop

        minFilter: Texture.Nearest
        magFilter: Texture.Nearest
        textureData: BlurredPicture {
            path: ":/workshop.svg"
        }
    }

    FramingCamera {
        id: lens

        // The view holds still in the kiln, so that the pot is seen to shrink.
        readonly property real size: mix(1, root.stage.firing.size, root.stage.travel.displayed)

        readonly property real pairing: root.stage.paired && root.stage.pose.zoomGoal === 1 ? root.stage.travel.displayed : 0
        readonly property real lidRoom: root.workpiece.builder.hasLid ? root.stage.lidLift * (16 + 0.45 * root.workpiece.mouthDiameter) : 0
        readonly property bool framesPiece: root.stage.guided || pairing > 0

        potHeight: Math.max((root.workpiece.wholeHeight + lidRoom) * size, framesPiece ? root.stage.ghost.piece.wholeHeight : 0)
        potDiameter: Math.max(root.workpiece.sweep * size, framesPiece ? root.stage.ghost.piece.sweep : 0)
        pairWidth: pairing * (2 * root.apart - 45)
        pairMiddle: -pairing * (root.apart - (root.workpiece.sweep * size - root.stage.ghost.piece.sweep) / 2) / 2
        potMiddle: root.stage.pose.middleOf(potHeight, potDiameter)
        benchShare: 1 - root.stage.travel.leftBench
        kilnShare: Math.max(0, 1 - Math.abs(kiln.ahead))
        kilnRadius: kiln.mouthRadius
        snugness: root.stage.wet ? 0 : mix(0.45, 1, root.stage.travel.displayed)
        zoom: root.stage.pose.zoom
        aspect: root.width / root.height
        freeTop: root.stage.freeTop
        freeBottom: root.stage.freeBottom
        freeWidth: root.stage.freeWidth
        potTilt: root.stage.pose.tilt
        rise: 2 * potMiddle * root.stage.pose.shift * (1 - 1 / zoom)

        Backdrop {
            held: [rings, smears]
            workshop: workshop
            furnished: root.stage.empty || root.stage.inset ? 0 : Math.min(1, Math.max(0, 2 * kiln.ahead - 1))
            along: Math.min(1, root.stage.travel.place / 2)
            swept: root.stage.travel.displayed
            halfSide: Math.min(0.5, 0.6 * lens.aspect)
            drop: lens.drop
            footDrop: lens.drop + lens.aim / lens.span
        }
    }

    Model {
        visible: root.stage.warmup.material !== null
        y: 1e6
        geometry: LatheGeometry {
            profile: [Qt.point(1, 0), Qt.point(0, 0)]
        }
        materials: visible ? [root.stage.warmup.material] : []
    }

    Node {
        visible: !root.stage.empty && root.visible // an Underlay is drawn even while it is hidden

        Bench {
            ahead: ClayTravel.Bench - root.stage.travel.place
            eye: lens.position
            spacing: root.spacing
            workpiece: root.workpiece
            block: root.stage.controller.block
            grainTexture: rings
        }

        Wheel {
            ahead: ClayTravel.Wheel - root.stage.travel.place
            eye: lens.position
            spacing: root.spacing
            lean: root.stage.pose.tilt
            workpiece: root.workpiece
            markTexture: rings
            angle: root.stage.controller.wheelAngle
            clayHeight: root.clayHeight
            clayFoot: root.workpiece.footDiameter / 2 * (0.5 + 0.28 * root.stage.travel.centred + 0.22 * root.stage.travel.raised)
        }

        Kiln {
            id: kiln

            ahead: ClayTravel.Kiln - root.stage.travel.place
            eye: lens.position
            spacing: root.spacing
            workpiece: root.workpiece
            markTexture: smears
            firing: root.stage.firing
        }

        Plinth {
            ahead: ClayTravel.Plinth - root.stage.travel.place
            spacing: root.spacing
            lean: root.stage.pose.tilt
            workpiece: root.workpiece
            angle: root.stage.controller.wheelAngle
            potSize: root.stage.firing.size
        }

        Plinth {
            ahead: ClayTravel.Plinth - root.stage.travel.place
            spacing: root.spacing
            x: ahead * spacing - root.apart
            visible: root.stage.paired && ahead < 0.999
            workpiece: root.stage.ghost.piece
            angle: root.stage.controller.wheelAngle
            potSize: 1

            PotModel {
                id: piece

                objectName: "piece"
                visible: root.stage.pieceMaps.usable
                workpiece: root.stage.ghost.piece
                maps: root.stage.pieceMaps
                handworkMaps: root.stage.handworkMaps
                eye: lens.position
                y: workpiece.lift
                markTexture: rings
                rippleTexture: ripples
                wet: false
                beingDecorated: false
                wheelAngle: root.stage.controller.wheelAngle
                markDepth: 0
                heat: 0
                clayHeight: 0
            }
        }

        Guide {
            shown: root.stage.guided
            geometry: root.pieceGeometry
            y: root.workpiece.lift
            // On the turning wheel it stands still, and its parts are only hinted at.
            eulerRotation.y: root.stage.mode === PotteryController.Building ? root.stage.controller.wheelAngle : 0
            partStrength: root.stage.mode === PotteryController.Building ? 1 : 0.3
        }

        ProfileLine {
            objectName: "guideLine"
            y: root.workpiece.lift
            shown: root.stage.guided && root.stage.mode !== PotteryController.Building
            workpiece: root.stage.ghost.piece
        }

        LumpModel {
            id: lump

            eye: lens.position
            visible: root.stage.travel.opened === 0
            y: 38 * root.stage.travel.lift
            workpiece: root.workpiece
            block: root.stage.controller.block
            markTexture: smears
        }

        // The pot tilts about its middle.
        Node {
            visible: root.stage.travel.opened > 0
            y: 38 * root.stage.travel.lift + root.stage.firing.size * root.stage.pose.middleOf(root.workpiece.wholeHeight, root.workpiece.sweep)
            z: kiln.potZ
            eulerRotation.x: root.stage.pose.tilt
            scale: Qt.vector3d(1, 1, 1).times(root.stage.firing.size)

            Node {
                id: holder

                y: root.workpiece.lift * root.stage.travel.raised - root.workpiece.wholeHeight / 2

                BandRing {
                    objectName: "bandRing"
                    visible: root.stage.banded
                    bands: root.stage.bands
                }

                ProfileLine {
                    objectName: "cutLine"
                    cut: true
                    shown: root.stage.cutOpen
                    workpiece: root.workpiece
                }

                PotModel {
                    id: pot

                    eye: lens.position
                    workpiece: root.workpiece
                    maps: root.stage.maps
                    handworkMaps: root.stage.handworkMaps
                    showsChosen: root.stage.mode === PotteryController.Building
                    markTexture: rings
                    rippleTexture: ripples
                    wobble: root.stage.controller.slumping.wobble
                    tilt: root.stage.pose.tilt
                    wet: root.stage.wet || !root.stage.maps.usable
                    beingDecorated: root.stage.travel.place < ClayTravel.Wheel + 0.5
                    wheelAngle: root.stage.controller.wheelAngle
                    markDepth: root.stage.travel.ringed
                    heat: root.stage.firing.heat
                    smoke: root.stage.firing.smoke
                    vapour: root.stage.firing.vapour
                    melt: root.stage.firing.melt
                    flame: root.stage.firing.flame
                    daylight: kiln.daylight
                    seconds: kiln.seconds
                    clayHeight: root.clayHeight
                }
            }
        }
    }
}
