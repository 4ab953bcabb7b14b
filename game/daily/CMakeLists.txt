target_sources(game PRIVATE
    description.cpp
    director.cpp
    rules1.cpp
    rules2.cpp
)
