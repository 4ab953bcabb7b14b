target_sources(app PRIVATE
    key_positions.cpp
    platform.cpp
    screen_saver.cpp
)
target_compile_definitions(app PUBLIC NOMINMAX SDL_MAIN_HANDLED)
