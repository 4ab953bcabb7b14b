target_sources(ui PRIVATE
    description.cpp
    setup_page.cpp
)
