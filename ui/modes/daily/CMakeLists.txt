target_sources(ui PRIVATE
    calendar.cpp
    days.cpp
    description.cpp
    medals.cpp
    results_page.cpp
    setup_page.cpp
)
