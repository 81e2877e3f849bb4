folder_library(pottery_exports)
target_link_libraries(pottery_exports PUBLIC pottery_solid pottery_storage
                                      PRIVATE PkgConfig::QrCodeGen PkgConfig::TinyGltf PkgConfig::XlsxWriter)
embed(pottery_exports web/group.* web/page.*)
