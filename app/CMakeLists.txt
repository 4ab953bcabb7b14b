add_library(app STATIC
    controls/controls.cpp
    controls/gamepad.cpp
    controls/gamepads.cpp
    controls/keyboard.cpp
    controls/latin_keys.cpp
    controls/missed_repeats.cpp
    controls/pointer.cpp
    controls/seating.cpp
    options.cpp
    screens/end_screens.cpp
    screens/flow.cpp
    screens/frame_clock.cpp
    screens/game_loop.cpp
    screens/live_game.cpp
    screens/lobby_screens.cpp
    screens/menu_screens.cpp
    screens/online_screens.cpp
    screens/overlay_screen.cpp
    screens/play_screens.cpp
    screens/presenter.cpp
    screens/replay_screen.cpp
    settings.cpp
    settings_file.cpp
    settings_format.cpp
    settings_quoting.cpp
    translations.cpp
    verify_replay.cpp
    window/dialogs.cpp
    window/full_screen.cpp
    window/graphics.cpp
    window/main_window.cpp
    window/menus.cpp
    window/side_pages.cpp
    window/visibility.cpp
)
add_subdirectory(audio)
add_subdirectory(network)
add_subdirectory(platform/${SYSTEM_FOLDER})
add_subdirectory(storage)
target_link_libraries(app PUBLIC network storage ui Qt6::StateMachine SDL2::SDL2)
find_path(SIMPLEINI_FOLDER SimpleIni.h REQUIRED)
target_include_directories(app SYSTEM PRIVATE "${SIMPLEINI_FOLDER}")
target_precompile_headers(app PRIVATE ${COMMON_QT_HEADERS})

add_executable(space-birds main.cpp)
# The loader looks for every symbol in this order, and most are in these.
target_link_libraries(space-birds PRIVATE $<TARGET_LINKER_FILE:Qt6::Core> $<TARGET_LINKER_FILE:Qt6::Gui> $<TARGET_LINKER_FILE:Qt6::Widgets> app)
target_compile_definitions(space-birds PRIVATE SPACE_BIRDS_VERSION="${PROJECT_VERSION}")
