add_executable(pottery-bench EXCLUDE_FROM_ALL
    Baseline.cpp
    Frames.cpp
    Gallery.cpp
    Glazing.cpp
    HeavyPaint.cpp
    Kneading.cpp
    Ratios.cpp
    Shaping.cpp
    Stalls.cpp
    Startup.cpp
)
qt_add_resources(pottery-bench stock PREFIX / FILES Stock.qml)
target_link_libraries(pottery-bench PRIVATE running_kiosk benchmark::benchmark)
target_compile_definitions(pottery-bench PRIVATE POTTERY_KIOSK="$<TARGET_FILE:pottery-kiosk>")
