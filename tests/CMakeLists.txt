find_package(Qt6 REQUIRED COMPONENTS Network Test)
find_package(rapidcheck REQUIRED)
set(CMAKE_AUTOMOC ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

add_library(test_support STATIC support/Geometry.cpp support/Pots.cpp)
target_include_directories(test_support PUBLIC .)
target_link_libraries(test_support PUBLIC pottery_knead Qt6::Test)

# pottery_test(clay/Wall LIBRARIES...) builds clay/WallTest.cpp.
function(pottery_test name)
    string(REPLACE / _ target test_${name})
    add_executable(${target} ${name}Test.cpp)
    target_link_libraries(${target} PRIVATE test_support ${ARGN})
    add_test(NAME ${name} COMMAND ${target})
endfunction()

pottery_test(clay/Contacts)
pottery_test(clay/Phantoms)
pottery_test(clay/Picking)
pottery_test(clay/Planner)
pottery_test(clay/Stroke)
pottery_test(clay/Throwing)
pottery_test(clay/Wall)
pottery_test(mesh/PotMesh)
pottery_test(mesh/RoundedCube)
pottery_test(knead/Kneading)
pottery_test(knead/Opening)
pottery_test(glaze/Maps pottery_glaze pottery_storage)
pottery_test(glaze/Painting pottery_glaze pottery_storage)
pottery_test(formats/Address pottery_formats)
pottery_test(formats/OutlineFile pottery_formats)
pottery_test(formats/PotFile pottery_formats)
pottery_test(storage/Backup pottery_storage)
pottery_test(storage/Counts pottery_storage)
pottery_test(storage/DataFolder pottery_storage)
pottery_test(storage/Exchange pottery_storage)
pottery_test(storage/Gallery pottery_storage)
pottery_test(storage/GlazeLibrary pottery_glaze pottery_storage)
pottery_test(storage/PieceLibrary pottery_storage)
pottery_test(storage/Pin pottery_storage)
pottery_test(storage/Retention pottery_storage)
pottery_test(storage/SettingsStore pottery_storage)

add_library(test_servers STATIC support/Servers.cpp)
target_link_libraries(test_servers PUBLIC test_support pottery_sharing PRIVATE Qt6::Network)
target_compile_definitions(test_servers PRIVATE NGINX_CONF="${PROJECT_SOURCE_DIR}/resources/deploy/nginx-pottery.conf")
pottery_test(exports/Glb test_servers)
pottery_test(exports/Stl test_servers)
pottery_test(sharing/ChangeLog test_servers)
pottery_test(sharing/Sync test_servers)
pottery_test(sharing/Targets test_servers)
set_tests_properties(sharing/Sync PROPERTIES ENVIRONMENT QT_QPA_PLATFORM=offscreen) # a postcard needs fonts
pottery_test(system/RandomStrokes pottery_formats rapidcheck)
pottery_test(system/RealVessels pottery_formats)

if(POTTERY_FUZZ)
    add_executable(pottery-fuzz fuzz/Readers.cpp)
    target_link_options(pottery-fuzz PRIVATE -fsanitize=fuzzer)
else()
    add_library(pottery-fuzz OBJECT fuzz/Readers.cpp) # so that every build notices if it breaks
endif()
target_link_libraries(pottery-fuzz PRIVATE test_support pottery_storage)

if(POTTERY_SANITIZE)
    return()
endif()

pottery_test(system/Commands test_servers)
pottery_test(system/Transfer test_servers)

# Only the window system's interface can send a cancelled touch, or one as large as a palm.
add_library(running_kiosk STATIC support/Layout.cpp support/Phone.cpp support/RunningKiosk.cpp)
target_link_libraries(running_kiosk PUBLIC test_servers pottery_whole PRIVATE Qt6::GuiPrivate)
foreach(name floor/Frames floor/Kills floor/Service floor/Soak
        qml/Copying qml/Files qml/Gallery qml/Glazing qml/Knead qml/Layout qml/Screens qml/Shaping
        qml/TakeHome qml/Visit staff/ClayPage staff/Door staff/Pages staff/Settings staff/SharingPage)
    pottery_test(${name} running_kiosk)
    set_tests_properties(${name} PROPERTIES RUN_SERIAL ON) # each takes all cores, and the window's focus
endforeach()

set_tests_properties(floor/Kills floor/Soak PROPERTIES ENVIRONMENT QTEST_FUNCTION_TIMEOUT=86400000 TIMEOUT 86400)
foreach(name floor_Kills floor_Service system_Commands system_Transfer)
    add_dependencies(test_${name} pottery pottery-kiosk)
    target_compile_definitions(test_${name} PRIVATE
        POTTERY="$<TARGET_FILE:pottery>" POTTERY_KIOSK="$<TARGET_FILE:pottery-kiosk>")
endforeach()

find_package(benchmark)
if(benchmark_FOUND)
    add_subdirectory(bench)
endif()
