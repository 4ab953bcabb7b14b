add_library(game STATIC
    bird_figure.cpp
    core/geometry.cpp
    core/steering.cpp
    run/mode.cpp
    run/pilot.cpp
    run/playback.cpp
    run/replay.cpp
    run/session.cpp
    run/verification.cpp
)
target_include_directories(game PUBLIC "${PROJECT_SOURCE_DIR}")
target_compile_options(game PRIVATE -fno-math-errno)

add_subdirectory(campaign)
add_subdirectory(classic)
add_subdirectory(league)
