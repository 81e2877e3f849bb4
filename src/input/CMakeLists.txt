folder_module(pottery_input Pottery.Input DEPENDENCIES QtQuick)
target_link_libraries(pottery_input PUBLIC pottery_clay Qt6::Quick)
