target_sources(game PRIVATE
    arena.cpp
    ball.cpp
    collisions.cpp
    command.cpp
    cpu.cpp
    description.cpp
    judgement.cpp
    kart.cpp
    league.cpp
    outlook.cpp
    plan.cpp
    planner.cpp
    statistics.cpp
    world.cpp
)
