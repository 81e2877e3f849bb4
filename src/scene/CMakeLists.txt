folder_module(pottery_scene Pottery.Scene DEPENDENCIES QtQuick QtQuick3D)
target_link_libraries(pottery_scene PUBLIC pottery_glaze pottery_knead pottery_system Qt6::Quick Qt6::Quick3D
                                    PRIVATE Qt6::GuiPrivate)
