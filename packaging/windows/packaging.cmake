# What makes the program a Windows one: no console of its own, an icon, a manifest and a version.
enable_language(RC)

file(GLOB icons "${CMAKE_CURRENT_LIST_DIR}/../icons/*.png")
set(icon "${PROJECT_BINARY_DIR}/space-birds.ico")
execute_process(COMMAND icotool --create --output "${icon}" ${icons} COMMAND_ERROR_IS_FATAL ANY)

set(details "${PROJECT_BINARY_DIR}/space-birds.rc")
configure_file("${CMAKE_CURRENT_LIST_DIR}/space-birds.rc.in" "${details}")
target_sources(space-birds PRIVATE "${details}")
set_target_properties(space-birds PROPERTIES WIN32_EXECUTABLE ON)
