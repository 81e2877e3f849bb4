folder_library(pottery_background)
as_glue(pottery_background)
target_link_libraries(pottery_background PUBLIC Qt6::Core)
