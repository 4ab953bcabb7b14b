find_package(Qt6 REQUIRED COMPONENTS Test)

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
add_compile_definitions(SOURCE_FOLDER="${PROJECT_SOURCE_DIR}")

# Builds <path>_test.cpp against the given libraries.
function(add_qt_test path)
    cmake_path(GET path FILENAME name)
    add_executable(${name}_test ${path}_test.cpp)
    target_link_libraries(${name}_test PRIVATE Qt6::Test ${ARGN})
    add_test(NAME ${name} COMMAND ${name}_test)
    set_tests_properties(${name} PROPERTIES ENVIRONMENT "QT_QPA_PLATFORM=offscreen;LC_ALL=C.UTF-8")
endfunction()

# Builds bench/<name>_bench.cpp, which prints its own table and is not run by ctest.
function(add_benchmark name)
    add_executable(${name}_bench bench/${name}_bench.cpp)
    target_link_libraries(${name}_bench PRIVATE ${ARGN})
endfunction()

add_library(league_trials STATIC game/league/drivers.cpp game/league/series.cpp game/league/soak.cpp)
target_link_libraries(league_trials PUBLIC game)

add_qt_test(game/replay game)
add_qt_test(game/classic/classic game)
add_qt_test(game/league/league league_trials)
add_qt_test(game/league/cpu league_trials)
add_qt_test(game/campaign/campaign game)
add_qt_test(game/campaign/fairness game)

add_qt_test(ui/high_scores ui)
add_qt_test(app/storage/run_file app)
add_qt_test(app/storage/run_safety app)
add_qt_test(app/storage/run_store app)
add_qt_test(app/storage/verify_replay app)

add_benchmark(campaign game)
add_benchmark(league league_trials)
add_benchmark(storage app Qt6::Test)

add_subdirectory(fuzz)
