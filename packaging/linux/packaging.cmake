# What `cmake --install` puts in place, and the .deb that `cpack` makes of it.
include(GNUInstallDirs)

set(here "${CMAKE_CURRENT_LIST_DIR}")
set(share "${CMAKE_INSTALL_DATAROOTDIR}")
set(icons "${share}/icons/hicolor")
set(docs "${share}/doc/space-birds")
set(maintainer "The Space Birds project <maintainers@space-birds.invalid>")

install(TARGETS space-birds)
install(FILES "${here}/space-birds.desktop" DESTINATION "${share}/applications")
install(FILES "${here}/space-birds.xml" DESTINATION "${share}/mime/packages")
install(FILES "${here}/games.spacebirds.SpaceBirds.metainfo.xml" DESTINATION "${share}/metainfo")
install(FILES ui/art/icon.svg DESTINATION "${icons}/scalable/apps" RENAME space-birds.svg)
foreach(side 32 48 64 128 256)
    install(FILES "${here}/../icons/${side}.png" DESTINATION "${icons}/${side}x${side}/apps" RENAME space-birds.png)
endforeach()
install(FILES LICENSE DESTINATION "${docs}" RENAME copyright)

# Debian wants these two compressed, and a change log in its own form.
file(WRITE "${PROJECT_BINARY_DIR}/changelog"
    "space-birds (${PROJECT_VERSION}) stable; urgency=medium\n\n"
    "  * The changes are listed in CHANGELOG.md.\n\n"
    " -- ${maintainer}  Sat, 02 Jan 2027 00:00:00 +0000\n")
function(install_compressed source destination)
    cmake_path(GET source FILENAME name)
    set(packed "${PROJECT_BINARY_DIR}/${name}.gz")
    install(CODE "execute_process(COMMAND gzip -9nc \"${source}\" OUTPUT_FILE \"${packed}\" COMMAND_ERROR_IS_FATAL ANY)")
    install(FILES "${packed}" DESTINATION "${destination}")
endfunction()
install_compressed("${PROJECT_BINARY_DIR}/changelog" "${docs}")
install_compressed("${here}/space-birds.6" "${CMAKE_INSTALL_MANDIR}/man6")
install(FILES CHANGELOG.md DESTINATION "${docs}")

file(STRINGS "${here}/run-time-packages.txt" run_time_packages)
# The music is decoded one way before Qt 6.8 and another way from then on.
if(Qt6_VERSION VERSION_LESS 6.8)
    list(APPEND run_time_packages "libqt6multimedia6 (<< 6.8)")
else()
    list(FILTER run_time_packages EXCLUDE REGEX gstreamer)
endif()
list(JOIN run_time_packages ", " CPACK_DEBIAN_PACKAGE_DEPENDS)
set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME space-birds)
set(CPACK_PACKAGE_CONTACT "${maintainer}")
set(CPACK_PACKAGE_DESCRIPTION "Four modes for keyboard, mouse, touch or gamepad, in English and Spanish.
Every run is kept as a replay.")
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION x11) # "games" would call for /usr/games, which is not on every PATH.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
include(CPack)
