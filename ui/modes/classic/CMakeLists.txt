target_sources(ui PRIVATE
    description.cpp
    hud.cpp
    picture.cpp
)
