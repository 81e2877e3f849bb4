folder_library(pottery_exports)
target_link_libraries(pottery_exports PUBLIC pottery_solid pottery_storage PRIVATE PkgConfig::TinyGltf)
embed(pottery_exports web/page.*)
