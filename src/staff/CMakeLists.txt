set(CMAKE_AUTOMOC ON)
qt_add_qml_module(pottery_staff STATIC
    URI Pottery.Staff
    VERSION 1.0
    RESOURCE_PREFIX /
    DEPENDENCIES QtQuick Pottery.Kiosk
    SOURCES
        Dial.cpp Dial.h
        FileJobs.cpp FileJobs.h
        FolderView.cpp FolderView.h
        Health.cpp Health.h
        Series.cpp Series.h
        StaffLock.cpp StaffLock.h
        TouchWatch.cpp TouchWatch.h
)
target_include_directories(pottery_staff PRIVATE .)
target_link_libraries(pottery_staff PUBLIC pottery_kiosk)
