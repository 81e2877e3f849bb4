add_library(pottery_clay STATIC
    ClaySettings.cpp
    Contacts.cpp
    Decoration.cpp
    Handling.cpp
    Inset.cpp
    Likeness.cpp
    Outline.cpp
    Phantoms.cpp
    Picking.cpp
    Planner.cpp
    Pot.cpp
    Pulls.cpp
    Stroke.cpp
    Throwing.cpp
    Tools.cpp
    Wall.cpp
)
target_include_directories(pottery_clay PUBLIC ${PROJECT_SOURCE_DIR}/src)
