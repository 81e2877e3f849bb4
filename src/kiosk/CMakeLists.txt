set(CMAKE_AUTOMOC ON)
qt_add_qml_module(pottery_kiosk STATIC
    URI Pottery.Kiosk
    VERSION 1.0
    RESOURCE_PREFIX /
    DEPENDENCIES QtQuick Pottery.Scene
    SOURCES
        BoundedLog.cpp BoundedLog.h
        FramePacer.cpp FramePacer.h
        GalleryPage.cpp GalleryPage.h
        GalleryShelf.cpp GalleryShelf.h
        GlazeShelf.cpp GlazeShelf.h
        Graphics.cpp Graphics.h
        Keypad.cpp Keypad.h
        Kiosk.cpp Kiosk.h
        Languages.cpp Languages.h
        LostTouches.cpp LostTouches.h
        Options.cpp Options.h
        Photographer.cpp Photographer.h
        Pictures.cpp Pictures.h
        PieceShelf.cpp PieceShelf.h
        PotStore.cpp PotStore.h
        Presence.cpp Presence.h
        Problems.cpp Problems.h
        SettingValues.h
        Rendering.cpp Rendering.h
        Settings.cpp Settings.h
        Sharing.cpp Sharing.h
        Tally.cpp Tally.h
        Ware.cpp Ware.h
        TextPacer.cpp TextPacer.h
        Watchdog.cpp Watchdog.h
        WindowEvents.cpp WindowEvents.h
)
target_include_directories(pottery_kiosk PRIVATE .)
target_link_libraries(pottery_kiosk PUBLIC pottery_scene pottery_sharing
                      PRIVATE PkgConfig::QrCodeGen Qt6::GuiPrivate Qt6::Svg)

add_executable(pottery-kiosk main.cpp)
target_link_libraries(pottery-kiosk PRIVATE pottery_whole)
install(TARGETS pottery-kiosk)
