add_library(pottery_system STATIC $<IF:$<PLATFORM_ID:Linux>,Linux.cpp,Other.cpp>)
target_include_directories(pottery_system PUBLIC ..)
target_link_libraries(pottery_system PUBLIC Qt6::Core)
if(Systemd_FOUND)
    target_compile_definitions(pottery_system PRIVATE POTTERY_HAS_SYSTEMD)
    target_link_libraries(pottery_system PRIVATE PkgConfig::Systemd)
endif()

# Never built. It tells clang-tidy how to read the file that this system does not use.
add_library(pottery_system_other OBJECT EXCLUDE_FROM_ALL Other.cpp)
target_link_libraries(pottery_system_other PRIVATE pottery_system)
