file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(pottery-bench EXCLUDE_FROM_ALL ${sources})
qt_add_resources(pottery-bench stock PREFIX / FILES Stock.qml)
target_link_libraries(pottery-bench PRIVATE running_kiosk benchmark::benchmark)
