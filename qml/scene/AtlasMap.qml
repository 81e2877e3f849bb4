import QtQuick
import QtQuick3D
import Pottery.Scene

// One of a pot's maps, for a material.
Texture {
    id: root

    required property LiveMap map

    sourceItem: map
    autoOrientation: false
    tilingModeVertical: Texture.ClampToEdge

    readonly property Connections redrawing: Connections {
        function onChanged() {
            root.update();
        }

        target: root.map
    }
}
