add_library(pottery_glaze STATIC
    ClayGrain.cpp
    Portrait.cpp
)
target_link_libraries(pottery_glaze PUBLIC pottery_mesh Qt6::Gui PRIVATE Qt6::Concurrent)
