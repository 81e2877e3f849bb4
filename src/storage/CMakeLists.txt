add_library(pottery_storage STATIC
    Backup.cpp
    Content.cpp
    Counts.cpp
    DataFolder.cpp
    Database.cpp
    Errand.cpp
    Exchange.cpp
    FolderLock.cpp
    Gallery.cpp
    GalleryIndex.cpp
    GlazeLibrary.cpp
    PieceLibrary.cpp
    Pin.cpp
    Retention.cpp
    SettingsStore.cpp
)
target_link_libraries(pottery_storage PUBLIC pottery_formats Qt6::Sql PRIVATE Qt6::Network)
embed(pottery_storage glazes/*.json forms/*)
