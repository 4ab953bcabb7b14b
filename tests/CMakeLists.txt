find_package(Qt6 REQUIRED COMPONENTS Test OPTIONAL_COMPONENTS DBus)
set(DESKTOP_PYTHON /usr/bin/python3 CACHE FILEPATH "A Python with Xlib and Pillow")

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
add_compile_definitions(SOURCE_FOLDER="${PROJECT_SOURCE_DIR}")

set(test_environment QT_QPA_PLATFORM=offscreen LC_ALL=C.UTF-8 LANGUAGE=en SPACE_BIRDS_NETWORK=loopback)
foreach(folder HOME XDG_CACHE_HOME XDG_CONFIG_HOME XDG_DATA_HOME)
    list(APPEND test_environment "${folder}=${CMAKE_CURRENT_BINARY_DIR}/home")
endforeach()

# add_qt_test(<path> <libraries>... [UNDER <command>...]) builds <path>_test.cpp.
# Each test has a session bus of its own, and no display unless it is run under one.
function(add_qt_test path)
    cmake_parse_arguments(PARSE_ARGV 1 given "" "" UNDER)
    cmake_path(GET path FILENAME name)
    add_executable(${name}_test ${path}_test.cpp)
    target_link_libraries(${name}_test PRIVATE Qt6::Test ${given_UNPARSED_ARGUMENTS})
    add_test(NAME ${name} COMMAND dbus-run-session -- ${given_UNDER} $<TARGET_FILE:${name}_test>)
    set_tests_properties(${name} PROPERTIES ENVIRONMENT "${test_environment}")
endfunction()

# Runs desktop/<name>_test.py, which drives the finished program from outside.
function(add_desktop_test name)
    add_test(NAME ${name} COMMAND ${DESKTOP_PYTHON} -B "${CMAKE_CURRENT_SOURCE_DIR}/desktop/${name}_test.py")
    set_tests_properties(${name} PROPERTIES ENVIRONMENT "SPACE_BIRDS=$<TARGET_FILE:space-birds>")
endfunction()

# Builds bench/<name>.cpp, which ctest does not run.
function(add_tool name)
    add_executable(${name} bench/${name}.cpp)
    target_link_libraries(${name} PRIVATE ${ARGN})
endfunction()

add_library(league_trials STATIC game/league/drill_solver.cpp game/league/drivers.cpp game/league/series.cpp game/league/soak.cpp)
target_link_libraries(league_trials PUBLIC game)

add_library(visit STATIC app/visit.cpp)
target_link_libraries(visit PUBLIC app Qt6::Test)



add_qt_test(project Qt6::Svg)
target_compile_definitions(project_test PRIVATE LUPDATE="$<TARGET_FILE:Qt6::lupdate>")

add_qt_test(game/replay game)
add_qt_test(game/rollback game)
add_qt_test(game/classic/classic game)
add_qt_test(game/league/league league_trials)
add_qt_test(game/league/physics league_trials)
add_qt_test(game/league/cpu league_trials)
add_qt_test(game/campaign/campaign game)
add_qt_test(game/campaign/fairness game)
add_qt_test(game/campaign/ruleset game)

add_qt_test(ui/high_scores ui)
add_qt_test(ui/picture ui)
add_qt_test(ui/scene ui)
add_test(NAME scaled_scene COMMAND scene_test aWindowThatIsRepaintedInPartsEndsAsOnePaintedWhole)
set_tests_properties(scaled_scene PROPERTIES ENVIRONMENT "${test_environment};QT_SCALE_FACTOR=1.25")
add_qt_test(ui/software_painter ui)
add_qt_test(ui/league_picture ui)
add_qt_test(ui/shooter_picture ui)

add_qt_test(app/flow app)
add_qt_test(app/frame_clock app)
add_qt_test(app/machine app)
add_qt_test(app/classic_screens visit)
add_qt_test(app/mode_screens visit)
add_qt_test(app/league_life visit)
add_qt_test(app/getting_better visit)
add_qt_test(app/recording visit)
add_qt_test(app/settings visit)
add_qt_test(app/keyboard visit)
add_qt_test(app/pointer visit)
add_qt_test(app/gamepad visit $<TARGET_NAME_IF_EXISTS:Qt6::DBus>)
add_qt_test(app/pages visit)
target_sources(pages_test PRIVATE app/explorer.cpp app/page_faults.cpp)
add_qt_test(app/monkey visit UNDER xvfb-run -a -s "-screen 0 800x600x24" env QT_QPA_PLATFORM=xcb)
add_qt_test(app/audio/mixer app)
add_qt_test(app/network/network network)
add_qt_test(app/network/online_screens visit)
add_qt_test(app/storage/run_file storage)
add_qt_test(app/storage/run_safety storage)
add_qt_test(app/storage/run_store storage)
add_qt_test(app/storage/stored_runs storage)
add_qt_test(app/verify_replay app)

add_desktop_test(command_line)
add_desktop_test(machines)
add_desktop_test(keys)
set_property(TEST keys APPEND PROPERTY ENVIRONMENT "KEYBOARD_TEST=$<TARGET_FILE:keyboard_test>")
add_desktop_test(play)
add_desktop_test(sound)
add_executable(network_peer app/network/peer.cpp)
target_link_libraries(network_peer PRIVATE network)
add_executable(home_network_test app/network/home_network_test.cpp)
target_link_libraries(home_network_test PRIVATE visit)
add_desktop_test(router)
set_tests_properties(router PROPERTIES SKIP_RETURN_CODE 77 ENVIRONMENT
    "${test_environment};NETWORK_PEER=$<TARGET_FILE:network_peer>;HOME_NETWORK_TEST=$<TARGET_FILE:home_network_test>")

set(desktop_files "${PROJECT_SOURCE_DIR}/packaging/linux")
add_test(NAME desktop_entry COMMAND desktop-file-validate "${desktop_files}/space-birds.desktop")
# The project has no home page. AppStream 1.0 has to be told so, by an option that older versions refuse.
add_test(NAME appstream COMMAND sh -c [["$@" || "$@" --override=url-homepage-missing=info]] sh
    appstreamcli validate --no-net "${desktop_files}/games.spacebirds.SpaceBirds.metainfo.xml")

# The longest go first, so that the others run beside them.
set_tests_properties(play sound monkey cpu PROPERTIES COST 100)

add_tool(campaign_bench game)
add_tool(league_bench league_trials)
add_tool(network_bench game)
add_tool(storage_bench app Qt6::Test)
add_tool(rules_bench storage)
add_tool(make_runs storage)
add_tool(make_league_runs storage league_trials)
add_tool(make_campaign_runs storage)

add_subdirectory(fuzz)
