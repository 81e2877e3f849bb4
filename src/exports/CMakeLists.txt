add_library(pottery_exports STATIC
    Glb.cpp
    Keepsakes.cpp
    Page.cpp
    Phrasebook.cpp
    Postcard.cpp
    PotLabel.cpp
    Stl.cpp
)
target_link_libraries(pottery_exports PUBLIC pottery_glaze pottery_storage PRIVATE PkgConfig::TinyGltf)
embed(pottery_exports web/page.*)
