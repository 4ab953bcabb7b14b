target_sources(game PRIVATE description.cpp)
