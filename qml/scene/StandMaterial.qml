import Pottery.Ui

// For what the clay stands on and casts its shadow over.
ClayMaterial {
    property real footRadius: workpiece.footDiameter / 2
    property real bellyRadius: workpiece.diameter / 2
    property real lift: workpiece.lift
    // 1 while the clay stands here, and 0 once it has been lifted off.
    required property real laden

    vertexShader: "qrc:/shaders/solid.vert"
}
