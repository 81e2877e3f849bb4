folder_library(pottery_kiosk)
as_glue(pottery_kiosk)
# The module has no types of its own. It gathers those that the screens need.
qt_add_qml_module(pottery_kiosk URI Pottery.Kiosk VERSION 1.0 RESOURCE_PREFIX / NO_PLUGIN NO_GENERATE_QMLTYPES
                  IMPORTS Pottery.Input Pottery.Models Pottery.Scene Pottery.Visit)
target_link_libraries(pottery_kiosk PUBLIC pottery_input pottery_models pottery_scene)

add_executable(pottery-kiosk main.cpp)
as_glue(pottery-kiosk)
target_link_libraries(pottery-kiosk PRIVATE pottery_whole)
install(TARGETS pottery-kiosk)
