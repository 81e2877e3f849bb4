import QtQuick
import QtQuick3D
import Pottery.Scene
import Pottery.Ui

// A bright hoop around the band of the wall that the buttons work on.
Model {
    id: root

    required property BandTool bands
    readonly property real radius: bands.place.x + 3

    y: bands.place.y
    geometry: LatheGeometry {
        profile: root.visible ? [Qt.point(root.radius - 1, -1.5), Qt.point(root.radius + 1, -1.5), Qt.point(root.radius + 1, 1.5), Qt.point(root.radius - 1, 1.5), Qt.point(root.radius - 1.01, -1.49)] : []
    }
    materials: DefaultMaterial {
        lighting: DefaultMaterial.NoLighting
        diffuseColor: Theme.accentPressed
    }
}
