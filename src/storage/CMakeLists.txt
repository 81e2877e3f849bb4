add_library(pottery_storage STATIC
    DataFolder.cpp
    GlazeLibrary.cpp
    PieceLibrary.cpp
)
target_link_libraries(pottery_storage PUBLIC pottery_formats)
embed(pottery_storage glazes/*.json forms/*)
