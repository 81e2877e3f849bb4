cmake_minimum_required(VERSION 3.22)
project(PotteryKiosk VERSION 0.2.0 LANGUAGES CXX)

option(POTTERY_SANITIZE "Build the core alone, under AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(POTTERY_SANITIZE_THREADS "Build the workers and their test alone, under ThreadSanitizer" OFF)
option(POTTERY_FUZZ "Also instrument it for libFuzzer, which needs clang" OFF)
option(POTTERY_WERROR "Treat compiler warnings as errors" OFF)
set(POTTERY_VIEWER ${PROJECT_SOURCE_DIR}/build/viewer/node_modules/@google/model-viewer/dist/model-viewer.min.js
    CACHE FILEPATH "The 3D viewer for visitors' pages. Without it they show a photo")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
# Most of the time goes on reading Qt's headers, so each folder is compiled, and linted, as one file.
option(CMAKE_UNITY_BUILD "Compile each folder as one file" ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(QT_QML_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/modules)

if(NOT MSVC)
    # Nothing reads errno after a maths function, and without it sqrt is one instruction.
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers -fno-math-errno
                        -fno-semantic-interposition $<$<BOOL:${POTTERY_WERROR}>:-Werror>)
endif()
if(POTTERY_SANITIZE)
    add_compile_options(-O1 -g1 -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
    add_compile_definitions(_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=address,undefined)
endif()
if(POTTERY_SANITIZE_THREADS)
    add_compile_options(-O1 -g1 -fsanitize=thread)
    add_link_options(-fsanitize=thread)
endif()
if(POTTERY_FUZZ)
    add_compile_options(-fsanitize=fuzzer-no-link)
endif()
add_compile_definitions(POTTERY_VERSION="${PROJECT_VERSION}")

include(CTest) # before CGAL is found, which would turn the tests off

set(oldest_qt 6.4)
find_package(Qt6 ${oldest_qt} REQUIRED COMPONENTS Core Gui LinguistTools Network Pdf Quick Quick3D ShaderTools Sql Svg)
set(QT_NO_PRIVATE_MODULE_WARNING ON)
find_package(Qt6 QUIET OPTIONAL_COMPONENTS GuiPrivate) # for QRhi; a component of its own from Qt 6.10
find_package(nlohmann_json 3.11 REQUIRED)
set(CGAL_DO_NOT_WARN_ABOUT_CMAKE_BUILD_TYPE ON)
find_package(CGAL 5.5 REQUIRED) # the first with alpha_wrap_3
find_path(CSV_INCLUDE_DIR csv.h REQUIRED)
find_library(CSV_LIBRARY csv REQUIRED)
find_package(CURL 7.87 REQUIRED) # the first to sign S3 requests by their x-amz-content-sha256
find_package(PkgConfig REQUIRED)
pkg_check_modules(QrCodeGen REQUIRED IMPORTED_TARGET qrcodegencpp)
pkg_check_modules(TinyGltf REQUIRED IMPORTED_TARGET tinygltf)
pkg_check_modules(XlsxWriter REQUIRED IMPORTED_TARGET xlsxwriter)
pkg_check_modules(Assimp REQUIRED IMPORTED_TARGET assimp)
pkg_check_modules(Zip REQUIRED IMPORTED_TARGET libzip)
find_library(PULSE_LIBRARY pulse-simple REQUIRED) # pkg-config would add a flag that the precompiled header lacks
pkg_check_modules(SndFile REQUIRED IMPORTED_TARGET sndfile)
find_package(Eigen3 REQUIRED NO_MODULE)
# Debian gives OpenCV's own CMake files only with all of its modules, and two are enough.
find_path(OPENCV_INCLUDE_DIR opencv2/imgproc.hpp PATH_SUFFIXES opencv4 REQUIRED)
find_library(OPENCV_CORE opencv_core REQUIRED)
find_library(OPENCV_IMGPROC opencv_imgproc REQUIRED)
find_path(POTRACE_INCLUDE_DIR potracelib.h REQUIRED)
find_library(POTRACE_LIBRARY potrace REQUIRED)
pkg_check_modules(Systemd IMPORTED_TARGET libsystemd) # without it there is no watchdog

include(GNUInstallDirs)

add_subdirectory(src)
if(NOT POTTERY_SANITIZE AND NOT POTTERY_SANITIZE_THREADS)
    add_subdirectory(qml)
    add_subdirectory(resources)
endif()
if(BUILD_TESTING)
    add_subdirectory(tests)
endif()
