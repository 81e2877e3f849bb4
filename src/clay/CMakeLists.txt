add_library(pottery_clay STATIC
    ClaySettings.cpp
    Contacts.cpp
    Decoration.cpp
    Handling.cpp
    Inset.cpp
    Outline.cpp
    Picking.cpp
    Pot.cpp
    Stroke.cpp
    Throwing.cpp
    Tools.cpp
    Wall.cpp
)
target_include_directories(pottery_clay PUBLIC ${PROJECT_SOURCE_DIR}/src)
