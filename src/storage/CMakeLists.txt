add_library(pottery_storage STATIC
    DataFolder.cpp
    Database.cpp
    Gallery.cpp
    GalleryIndex.cpp
    GlazeLibrary.cpp
    PieceLibrary.cpp
)
target_link_libraries(pottery_storage PUBLIC pottery_formats Qt6::Sql)
embed(pottery_storage glazes/*.json forms/*)
