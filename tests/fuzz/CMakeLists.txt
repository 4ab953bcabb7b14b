# Every build compiles the target, so that it cannot rot. docs/replay-format.md shows how to run it.
add_library(replay_fuzz_target OBJECT replay_fuzz.cpp)
target_link_libraries(replay_fuzz_target PUBLIC storage)

if(CMAKE_CXX_FLAGS MATCHES "fuzzer-no-link")
    add_executable(replay_fuzz)
    target_link_libraries(replay_fuzz PRIVATE replay_fuzz_target)
    target_link_options(replay_fuzz PRIVATE -fsanitize=fuzzer)
endif()
