add_executable(pottery-bench EXCLUDE_FROM_ALL
    Baseline.cpp
    Gallery.cpp
    Glazing.cpp
    Kneading.cpp
    Ratios.cpp
    Shaping.cpp
    Startup.cpp
)
target_link_libraries(pottery-bench PRIVATE test_support pottery_glaze pottery_storage benchmark::benchmark)
target_compile_definitions(pottery-bench PRIVATE POTTERY_KIOSK="$<TARGET_FILE:pottery-kiosk>")
