import QtQuick
import QtQuick3D
import Pottery.Scene

// The scene that Qt's examples would lead to, framed as the kiosk frames its own. It has no controls over it.
Window {
    width: 1920
    height: 1080
    visible: true

    View3D {
        anchors.fill: parent
        environment: SceneEnvironment {
            backgroundMode: SceneEnvironment.Color
            clearColor: "#14110f"
            lightProbe: Texture {
                source: "qrc:/probe/studio.ktx"
            }
        }

        PerspectiveCamera {
            fieldOfView: 22
            eulerRotation.x: -16
            position: Qt.vector3d(0, 305, 815)
        }

        Model {
            pickable: true
            geometry: PotGeometry {
                objectName: "pot"
            }
            materials: PrincipledMaterial {
                baseColor: "#857767"
                roughness: 0.5
                clearcoatAmount: 1
                clearcoatRoughnessAmount: 0.2
            }

            NumberAnimation on eulerRotation.y {
                from: 0
                to: 360
                duration: 1800
                loops: Animation.Infinite
            }
        }

        Model {
            geometry: LatheGeometry {
                profile: [Qt.point(40, -34), Qt.point(116, -12), Qt.point(116, -1), Qt.point(115, 0), Qt.point(114, 0), Qt.point(0.01, 0)]
            }
            materials: PrincipledMaterial {
                baseColor: "#6e6c69"
                metalness: 0.6
                roughness: 0.5
            }
        }
    }
}
