set(CMAKE_AUTOMOC ON)
file(GLOB_RECURSE qml_files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.qml)
set_source_files_properties(Access.qml Theme.qml PROPERTIES QT_QML_SINGLETON_TYPE TRUE)

qt_add_library(pottery_ui STATIC)
# Arithmetic lives in C++, so compiling bindings to C++ would gain little and triple the build time.
set_target_properties(pottery_ui PROPERTIES QT_QMLCACHEGEN_ARGUMENTS --only-bytecode)
qt_add_qml_module(pottery_ui
    URI Pottery.Ui
    VERSION 1.0
    RESOURCE_PREFIX /
    QML_FILES ${qml_files}
)
as_glue(pottery_ui pottery_uiplugin pottery_uiplugin_init)

# Everything that a program needs in order to start the kiosk.
add_library(pottery_whole INTERFACE)
target_link_libraries(pottery_whole INTERFACE
    pottery_kiosk pottery_audioplugin pottery_editingplugin pottery_geometryplugin pottery_inputplugin
    pottery_modelsplugin pottery_officeplugin pottery_sceneplugin pottery_staffplugin pottery_uiplugin
    pottery_visitplugin)
