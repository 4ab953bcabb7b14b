add_library(game STATIC
    core/geometry.cpp
    core/steering.cpp
    modes.cpp
    run/mode_description.cpp
    run/playback.cpp
    run/ranking.cpp
    run/replay.cpp
    run/rollback.cpp
    run/rollback_events.cpp
    run/rollback_smoothing.cpp
    run/session.cpp
)
target_include_directories(game PUBLIC "${PROJECT_SOURCE_DIR}")
target_compile_options(game PRIVATE -fno-math-errno)

add_subdirectory(campaign)
add_subdirectory(classic)
add_subdirectory(daily)
add_subdirectory(league)
