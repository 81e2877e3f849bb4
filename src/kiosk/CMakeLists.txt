folder_library(pottery_kiosk)
as_glue(pottery_kiosk)
# The module has no types of its own. It gathers those that the screens need.
qt_add_qml_module(pottery_kiosk URI Pottery.Kiosk VERSION 1.0 RESOURCE_PREFIX / NO_PLUGIN NO_GENERATE_QMLTYPES
                  IMPORTS Pottery.Audio Pottery.Input Pottery.Models Pottery.Office Pottery.Scene Pottery.Visit)
# Qt 6.4 names a list of types in the qmldir all the same, and qmllint wants to read it.
file(CONFIGURE OUTPUT ${QT_QML_OUTPUT_DIRECTORY}/Pottery/Kiosk/pottery_kiosk.qmltypes
     CONTENT "import QtQuick.tooling 1.2\nModule {}\n")
target_link_libraries(pottery_kiosk PUBLIC pottery_input pottery_office pottery_scene)

add_executable(pottery-kiosk main.cpp)
as_glue(pottery-kiosk)
target_link_libraries(pottery-kiosk PRIVATE pottery_whole)
install(TARGETS pottery-kiosk)
