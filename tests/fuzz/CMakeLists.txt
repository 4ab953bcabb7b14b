# Every build compiles the targets, so that they cannot rot. docs/replay-format.md and docs/network.md show how
# to run them.
function(add_fuzzer name library)
    add_library(${name}_target OBJECT ${name}.cpp)
    target_link_libraries(${name}_target PUBLIC ${library})
    if(CMAKE_CXX_FLAGS MATCHES "fuzzer-no-link")
        add_executable(${name})
        target_link_libraries(${name} PRIVATE ${name}_target)
        target_link_options(${name} PRIVATE -fsanitize=fuzzer)
    endif()
endfunction()

add_fuzzer(replay_fuzz storage)
add_fuzzer(network_fuzz network)
