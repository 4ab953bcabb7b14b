target_sources(ui PRIVATE
    description.cpp
    final_score_page.cpp
    hud.cpp
    medals.cpp
    picture.cpp
)
