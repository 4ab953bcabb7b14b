find_package(ALSA REQUIRED)
find_package(Qt6 REQUIRED COMPONENTS DBus)
find_package(X11 REQUIRED COMPONENTS xcb xkbcommon)
target_sources(app PRIVATE
    key_positions.cpp memory.cpp
    platform.cpp
    screen_saver.cpp
    x11.cpp
)
target_link_libraries(app PRIVATE ALSA::ALSA Qt6::DBus X11::xcb X11::xkbcommon wayland-client)
