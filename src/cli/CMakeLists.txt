add_executable(pottery
    Command.cpp
    Inspect.cpp
    Make.cpp
    main.cpp
)
target_link_libraries(pottery PRIVATE pottery_formats)
install(TARGETS pottery)
