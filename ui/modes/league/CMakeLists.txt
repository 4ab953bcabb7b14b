target_sources(ui PRIVATE
    description.cpp
    effects.cpp
    hud.cpp
    match_end_page.cpp
    match_picture.cpp
    names.cpp
    picture.cpp
    setup_page.cpp
    sounds.cpp
)
