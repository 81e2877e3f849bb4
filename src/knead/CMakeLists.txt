add_library(pottery_knead STATIC
    Kneading.cpp
    Lump.cpp
    Opening.cpp
    StarMesh.cpp
)
target_link_libraries(pottery_knead PUBLIC pottery_mesh)
