# What is installed beside the programs, and the Debian package of it all.
set(docs ${CMAKE_INSTALL_DATADIR}/doc/pottery-kiosk)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${docs})
install(FILES ${PROJECT_SOURCE_DIR}/README.md copyright DESTINATION ${docs})
install(FILES apache-pottery.conf nginx-pottery.conf 90-pottery-sticks.rules pottery-power.rules
        DESTINATION ${docs}/examples)
set(npm ${PROJECT_SOURCE_DIR}/build/viewer/node_modules)
install(FILES ${npm}/lit/LICENSE DESTINATION ${docs} RENAME LICENSE.lit OPTIONAL)
install(FILES ${npm}/@monogrid/gainmap-js/LICENSE DESTINATION ${docs} RENAME LICENSE.gainmap-js OPTIONAL)
if(NOT CMAKE_SYSTEM_NAME STREQUAL Linux)
    return()
endif()

foreach(page pottery.1 pottery-kiosk.1)
    set(packed ${CMAKE_CURRENT_BINARY_DIR}/${page}.gz)
    add_custom_command(OUTPUT ${packed} COMMAND gzip -9nc ${CMAKE_CURRENT_SOURCE_DIR}/${page} > ${packed} DEPENDS ${page})
    install(FILES ${packed} DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
    list(APPEND pages ${packed})
endforeach()
set(changelog ${CMAKE_CURRENT_BINARY_DIR}/changelog.gz)
add_custom_command(OUTPUT ${changelog} COMMAND gzip -9nc ${CMAKE_CURRENT_SOURCE_DIR}/changelog > ${changelog}
                   DEPENDS changelog)
install(FILES ${changelog} DESTINATION ${docs})
add_custom_target(manuals ALL DEPENDS ${pages} ${changelog})
install(FILES pottery-kiosk.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES pottery-kiosk.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(FILES pottery-kiosk.service pottery-kiosk-display.service pottery-kiosk-sound.service
              pottery-kiosk-second-screen.service pottery-kiosk-shelf.service
        DESTINATION lib/systemd/system)
install(PROGRAMS display DESTINATION ${CMAKE_INSTALL_DATADIR}/pottery-kiosk)
install(FILES sway.conf sound.pa DESTINATION ${CMAKE_INSTALL_DATADIR}/pottery-kiosk)
install(FILES pottery-kiosk.sysusers DESTINATION lib/sysusers.d RENAME pottery-kiosk.conf)

# dpkg-shlibdeps finds the libraries. It cannot see what is loaded at run time.
file(STRINGS runtime-packages.txt runtime_packages REGEX "^[a-z]")
list(APPEND runtime_packages alsa-utils "pulseaudio | pipewire-pulse" qt6-wayland seatd sway "systemd | systemd-sysusers")
list(JOIN runtime_packages ", " CPACK_DEBIAN_PACKAGE_DEPENDS)
set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME pottery-kiosk)
# The project has no mailbox, and Debian's format wants one. Whoever hands the package out gives their own.
set(POTTERY_MAINTAINER "The Pottery Kiosk team <pottery-kiosk@example.org>" CACHE STRING "The package's maintainer")
set(CPACK_DEBIAN_PACKAGE_MAINTAINER ${POTTERY_MAINTAINER})
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "museum exhibit for making a pot on a touchscreen")
set(CPACK_PACKAGE_DESCRIPTION "Visitors knead clay, shape it on a wheel, glaze it, fire it and keep it.
It works offline, in ten languages, with or without a graphics card.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA postinst postrm prerm)
list(TRANSFORM CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA PREPEND ${CMAKE_CURRENT_SOURCE_DIR}/)
include(CPack)
