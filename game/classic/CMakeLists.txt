target_sources(game PRIVATE autopilot.cpp classic.cpp description.cpp medals.cpp)
