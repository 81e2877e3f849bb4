set(CMAKE_AUTOMOC ON)
qt_add_qml_module(pottery_scene STATIC
    URI Pottery.Scene
    VERSION 1.0
    RESOURCE_PREFIX /
    DEPENDENCIES QtQuick QtQuick3D
    SOURCES
        Bands.cpp Bands.h
        Block.cpp Block.h
        ClayParameters.h
        ClayTexture.cpp ClayTexture.h
        Decorator.cpp Decorator.h
        FrameClock.cpp FrameClock.h
        GhostPotter.cpp GhostPotter.h
        LatheGeometry.cpp LatheGeometry.h
        LiveMap.cpp LiveMap.h
        MeshGeometry.cpp MeshGeometry.h
        PotGeometry.cpp PotGeometry.h
        PotMaps.cpp PotMaps.h
        PotteryController.cpp PotteryController.h
        Rehearsal.cpp Rehearsal.h
        Rhi.h
        RoundedCubeGeometry.cpp RoundedCubeGeometry.h
        Texels.cpp Texels.h
        Workpiece.cpp Workpiece.h
)
target_include_directories(pottery_scene PRIVATE .)
target_link_libraries(pottery_scene PUBLIC pottery_glaze pottery_knead pottery_system Qt6::Quick Qt6::Quick3D
                      PRIVATE Qt6::GuiPrivate)
