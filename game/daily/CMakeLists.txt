target_sources(game PRIVATE
    description.cpp
    medals.cpp
    director.cpp
    rules1.cpp
    rules2.cpp
)
