add_library(pottery_formats STATIC
    Address.cpp
    Csv.cpp
    DecorationJson.cpp
    Files.cpp
    GlazeFile.cpp
    Json.cpp
    JsonText.cpp
    KeptPotFile.cpp
    Language.cpp
    OutlineFile.cpp
    PictureFile.cpp
    PieceFile.cpp
    PotFile.cpp
    SettingRules.cpp
    SettingsFile.cpp
    Words.cpp
)
target_include_directories(pottery_formats SYSTEM PRIVATE ${CSV_INCLUDE_DIR})
target_link_libraries(pottery_formats PUBLIC pottery_knead pottery_system nlohmann_json::nlohmann_json Qt6::Gui
                      PRIVATE ${CSV_LIBRARY})
