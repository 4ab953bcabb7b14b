target_sources(game PRIVATE
    arena.cpp
    ball.cpp
    collisions.cpp
    command.cpp
    cpu.cpp
    kart.cpp
    league.cpp
    picture.cpp
    plan.cpp
    planner.cpp
    statistics.cpp
    world.cpp
)
