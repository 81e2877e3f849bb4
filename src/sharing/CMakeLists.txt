folder_library(pottery_sharing)
target_link_libraries(pottery_sharing PUBLIC pottery_exports PRIVATE CURL::libcurl)

if(EXISTS ${POTTERY_VIEWER})
    set_source_files_properties(${POTTERY_VIEWER} PROPERTIES QT_RESOURCE_ALIAS viewer.js)
    qt_add_resources(pottery_sharing viewer PREFIX /web FILES ${POTTERY_VIEWER})
else()
    message(NOTICE "Visitors' pages will have no 3D view, because ${POTTERY_VIEWER} is missing.")
endif()
