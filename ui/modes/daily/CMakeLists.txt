target_sources(ui PRIVATE
    calendar.cpp
    description.cpp
    diary.cpp
    medals.cpp
    results_page.cpp
    setup_page.cpp
)
