add_library(pottery_storage STATIC
    DataFolder.cpp
)
target_link_libraries(pottery_storage PUBLIC pottery_formats)
