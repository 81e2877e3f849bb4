# embed(TARGET PATTERN...) compiles files of resources/ into a library.
function(embed target)
    set(folder ${PROJECT_SOURCE_DIR}/resources)
    list(TRANSFORM ARGN PREPEND ${folder}/)
    file(GLOB files CONFIGURE_DEPENDS ${ARGN})
    qt_add_resources(${target} ${target}_files PREFIX / BASE ${folder} FILES ${files})
endfunction()

# folder_library(TARGET) makes a library of the current folder.
function(folder_library target)
    file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
    list(FILTER sources EXCLUDE REGEX "/main[.]cpp$")
    add_library(${target} STATIC ${sources})
    target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR}/src)
endfunction()

# as_glue(TARGET...) is for code that only joins Qt to the core. It shares one precompiled header, and is optimised
# lightly, because no time is spent in it.
function(as_glue)
    foreach(target ${ARGN})
        target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang>:-O1>)
        if(NOT target STREQUAL pottery_headers)
            target_link_libraries(${target} PRIVATE Qt6::Quick)
            target_precompile_headers(${target} REUSE_FROM pottery_headers)
        endif()
    endforeach()
endfunction()

# folder_module(TARGET URI [OPTION...]) makes a QML module of the current folder.
function(folder_module target uri)
    set(CMAKE_AUTOMOC ON)
    folder_library(${target})
    qt_add_qml_module(${target} URI ${uri} VERSION 1.0 RESOURCE_PREFIX / ${ARGN})
    target_include_directories(${target} PRIVATE .)
    as_glue(${target} ${target}plugin ${target}plugin_init)
endfunction()

file(CONFIGURE OUTPUT headers.cpp CONTENT "")
add_library(pottery_headers OBJECT EXCLUDE_FROM_ALL ${CMAKE_CURRENT_BINARY_DIR}/headers.cpp)
target_link_libraries(pottery_headers PRIVATE Qt6::Quick)
target_precompile_headers(pottery_headers PRIVATE
    <QColor> <QDateTime> <QDir> <QElapsedTimer> <QGuiApplication> <QImage> <QPointer> <QQmlEngine> <QQuickItem>
    <QQuickWindow> <QRegularExpression> <QTimer> <QUrl> <QVector3D> <deque> <stop_token> <thread>)
as_glue(pottery_headers)

# One library a folder. Each may use only those above it here, so a wrong dependency fails to link.
add_subdirectory(clay)
add_subdirectory(mesh)
add_subdirectory(knead)
add_subdirectory(glaze)
add_subdirectory(system)
add_subdirectory(formats)
add_subdirectory(storage)
add_subdirectory(exports)
add_subdirectory(sharing)
if(NOT POTTERY_SANITIZE)
    add_subdirectory(workarounds)
    add_subdirectory(geometry)
    add_subdirectory(editing)
    add_subdirectory(scene)
    add_subdirectory(input)
    add_subdirectory(models)
    add_subdirectory(staff)
    add_subdirectory(kiosk)
    add_subdirectory(cli)
endif()
