import QtQuick
import QtQuick3D
import Pottery.Scene
import Pottery.Ui

// What a finished pot stands on.
Stand {
    id: root

    required property Workpiece workpiece
    required property Texture markTexture
    required property real potSize
    readonly property real side: potSize * Math.max((workpiece.lift > 0 ? 1 : 0.8) * workpiece.diameter + 30, workpiece.footDiameter + 40)

    Model {
        y: -stone.size.y / 2
        geometry: RoundedCubeGeometry {
            id: stone

            xCells: 20
            yCells: 20
            zCells: 20
            size: Qt.vector3d(root.side, 200, root.side)
            radius: 2
        }
        materials: StandMaterial {
            property vector3d stoneColour: Qt.vector3d(0.37, 0.35, 0.33)
            property vector3d boxSize: stone.size
            property real heat: 0

            workpiece: root.workpiece
            footRadius: workpiece.footDiameter / 2 * root.potSize
            bellyRadius: workpiece.diameter / 2 * root.potSize
            markTexture: root.markTexture
            laden: root.laden
            fragmentShader: "qrc:/shaders/plinth.frag"
        }

        SoftEdge {
            geometry: stone
            colour: "#332e29"
        }
    }
}
