add_library(game STATIC
    bird_figure.cpp
    geometry.cpp
    mode.cpp
    pilot.cpp
    playback.cpp
    replay.cpp
    session.cpp
    steering.cpp
    verification.cpp
)
target_include_directories(game PUBLIC "${PROJECT_SOURCE_DIR}")
target_compile_options(game PRIVATE -fno-math-errno)

add_subdirectory(campaign)
add_subdirectory(classic)
add_subdirectory(league)
