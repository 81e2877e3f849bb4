folder_module(pottery_visit Pottery.Visit DEPENDENCIES QtQml)
target_link_libraries(pottery_visit PUBLIC pottery_formats Qt6::Qml)
