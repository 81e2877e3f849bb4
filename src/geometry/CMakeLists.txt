folder_module(pottery_geometry Pottery.Geometry DEPENDENCIES QtQuick QtQuick3D)
target_link_libraries(pottery_geometry PUBLIC pottery_mesh Qt6::Quick3D)
