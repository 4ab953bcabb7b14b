target_sources(app PRIVATE
    campaign_progress.cpp
    input_coding.cpp
    run_file.cpp
    run_header.cpp
    run_index.cpp
    run_keeper.cpp
    run_store.cpp
    verify_replay.cpp
)
