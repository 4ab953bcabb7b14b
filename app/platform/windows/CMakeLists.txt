target_sources(app PRIVATE
    key_positions.cpp
    memory.cpp
    platform.cpp
    screen_saver.cpp
)
target_compile_definitions(app PUBLIC NOMINMAX SDL_MAIN_HANDLED)

# The network's libraries are static here, and their pkg-config files do not say what that takes.
target_compile_definitions(network PRIVATE MINIUPNP_STATICLIB NOMINMAX)
target_link_libraries(network PRIVATE iphlpapi winmm ws2_32)
