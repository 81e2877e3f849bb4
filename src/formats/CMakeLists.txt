folder_library(pottery_formats)
target_include_directories(pottery_formats SYSTEM PRIVATE ${CSV_INCLUDE_DIR})
target_link_libraries(pottery_formats PUBLIC pottery_handwork pottery_knead pottery_system nlohmann_json::nlohmann_json Qt6::Gui
                      PRIVATE ${CSV_LIBRARY})
