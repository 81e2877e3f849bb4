import QtQuick
import QtQuick3D
import Pottery.Scene
import Pottery.Ui

// What a finished pot stands on.
Stand {
    id: root

    required property Workpiece workpiece
    required property Texture markTexture
    readonly property real side: Math.max(0.85 * workpiece.diameter, workpiece.footDiameter) + 70

    Model {
        y: -stone.size.y / 2
        geometry: RoundedCubeGeometry {
            id: stone

            xCells: 30
            yCells: 30
            zCells: 30
            size: Qt.vector3d(root.side, 200, root.side)
            radius: 3
        }
        materials: StandMaterial {
            workpiece: root.workpiece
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
