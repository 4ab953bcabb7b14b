find_package(Qt6 REQUIRED COMPONENTS Test)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")

# Builds <name>_test.cpp against the given libraries.
function(add_qt_test name)
    add_executable(${name}_test ${name}_test.cpp)
    target_link_libraries(${name}_test PRIVATE Qt6::Test ${ARGN})
    add_test(NAME ${name} COMMAND ${name}_test)
endfunction()

# Builds <name>_bench.cpp, which prints its own table and is not run by ctest.
function(add_benchmark name)
    add_executable(${name}_bench ${name}_bench.cpp)
    target_link_libraries(${name}_bench PRIVATE ${ARGN})
endfunction()
