target_sources(ui PRIVATE
    bird_figure.cpp
    fireworks.cpp
    journey.cpp
    skies.cpp
)
