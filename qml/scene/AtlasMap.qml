import QtQuick
import QtQuick3D
import Pottery.Scene

// One of a pot's maps, for a material.
Texture {
    id: root

    required property LiveMap map
    // Its height over its width. The mesh's v goes as far as that.
    property real tallness: 1

    sourceItem: map
    scaleV: 1 / tallness
    autoOrientation: false
    tilingModeVertical: Texture.ClampToEdge

    readonly property Connections redrawing: Connections {
        function onChanged() {
            root.update();
        }

        target: root.map
    }
}
