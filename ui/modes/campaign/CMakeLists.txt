target_sources(ui PRIVATE
    description.cpp
    end_pages.cpp
    help.cpp
    hud.cpp
    last_moment.cpp
    names.cpp
    picture.cpp
    setup_page.cpp
    shooter_description.cpp
    sprites.cpp
    world_picture.cpp
)
