add_executable(pottery
    Check.cpp
    Command.cpp
    Export.cpp
    Glazes.cpp
    Inspect.cpp
    Make.cpp
    Pictures.cpp
    SetPin.cpp
    Throw.cpp
    Transfer.cpp
    main.cpp
)
target_link_libraries(pottery PRIVATE pottery_whole)
install(TARGETS pottery)
