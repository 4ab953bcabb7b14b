add_library(storage STATIC
    first_format.cpp
    header_fields.cpp
    input_coding.cpp
    progress_folder.cpp
    refusal.cpp
    run_file.cpp
    run_header.cpp
    run_index.cpp
    run_keeper.cpp
    run_store.cpp
)
target_link_libraries(storage PUBLIC game Qt6::Core)
