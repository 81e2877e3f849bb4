add_library(pottery_mesh STATIC
    Atlas.cpp
    Lathe.cpp
    PotMesh.cpp
    RoundedCube.cpp
)
target_link_libraries(pottery_mesh PUBLIC pottery_clay)
