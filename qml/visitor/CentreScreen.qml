import QtQuick
import Pottery.Kiosk
import Pottery.Ui

// The clay goes onto the wheel and is centred. A hand invites the visitor to open it.
VisitScreen {
    id: root

    required property Stage stage

    steps: [VisitFlow.Centre]
    seal: qsTranslate("Visit", "定中")
    title: qsTranslate("Visit", "Onto the wheel")
    advice: qsTr("Press the middle with your thumb to open the clay.")
    gesture: Coach.None

    HandMark {
        objectName: "thumb"
        shown: root.stage.travel.waitsForThumb && !root.stage.travel.pressed
        pressing: root.stage.travel.waited % 0.9 > 0.35
        onShownChanged: {
            const top = root.stage.pixelOf(Qt.point(0, 1.25 * root.stage.controller.block.ballRadius));
            x = top.x;
            y = top.y;
        }
    }
}
