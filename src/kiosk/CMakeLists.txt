folder_module(pottery_kiosk Pottery.Kiosk DEPENDENCIES QtQuick Pottery.Scene)
target_link_libraries(pottery_kiosk PUBLIC pottery_scene pottery_sharing
                                    PRIVATE PkgConfig::QrCodeGen Qt6::GuiPrivate Qt6::Svg)

add_executable(pottery-kiosk main.cpp)
as_glue(pottery-kiosk)
target_link_libraries(pottery-kiosk PRIVATE pottery_whole)
install(TARGETS pottery-kiosk)
