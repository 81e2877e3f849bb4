folder_library(pottery_solid)
target_link_libraries(pottery_solid PUBLIC pottery_glaze PRIVATE CGAL::CGAL)
# CGAL takes longer to compile than any folder, so it has a file to itself, which changes seldom and is not sanitized.
set_source_files_properties(Boolean.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
    COMPILE_OPTIONS "-O1;-g0;-fno-sanitize=all;-U_GLIBCXX_ASSERTIONS;-DNDEBUG")
