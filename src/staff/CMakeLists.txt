folder_module(pottery_staff Pottery.Staff DEPENDENCIES QtQuick Pottery.Kiosk)
target_link_libraries(pottery_staff PUBLIC pottery_kiosk)
