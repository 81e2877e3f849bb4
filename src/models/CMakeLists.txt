folder_module(pottery_models Pottery.Models DEPENDENCIES QtQuick Pottery.Editing Pottery.Visit)
target_link_libraries(pottery_models PUBLIC pottery_editing pottery_sharing pottery_status pottery_visit pottery_workarounds
                                     PRIVATE Qt6::Svg)
