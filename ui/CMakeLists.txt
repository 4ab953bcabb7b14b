add_library(ui STATIC
    control_names.cpp
    device.cpp
    key_bindings.cpp
    modes/help.cpp
    modes/mode_description.cpp
    modes/modes.cpp
    pad_bindings.cpp
    run_text.cpp
    view/art.cpp
    view/artwork.cpp
    view/atlas.cpp
    view/backdrop_stamper.cpp
    view/change_finder.cpp
    view/drawing_stamper.cpp
    view/game_view.cpp
    view/lettering.cpp
    view/opengl_painter.cpp
    view/packer.cpp
    view/particles.cpp
    view/play_buttons.cpp
    view/scene.cpp
    view/scene_painter.cpp
    view/score_overlay.cpp
    view/screen.cpp
    view/sprite_sheet.cpp
    view/stamp.cpp
)
add_subdirectory(pages)
add_subdirectory(view/software)
add_subdirectory(widgets)
qt_add_resources(ui typeface PREFIX /typeface BASE "${TYPEFACE_FOLDER}" OPTIONS --no-compress
    FILES "${TYPEFACE_FOLDER}/Play-Bold.ttf" "${TYPEFACE_FOLDER}/Play-Regular.ttf")
add_subdirectory(modes/campaign)
add_subdirectory(modes/classic)
add_subdirectory(modes/daily)
add_subdirectory(modes/flight)
add_subdirectory(modes/league)
target_link_libraries(ui PUBLIC game Qt6::Widgets Qt6::Svg Qt6::OpenGLWidgets Qt6::Multimedia PRIVATE Qt6::Concurrent)
# Nothing calls into the resources, so the linker has to be told to keep them.
target_link_libraries(ui INTERFACE $<LINK_LIBRARY:WHOLE_ARCHIVE,resources> $<TARGET_OBJECTS:translations> translations)
target_precompile_headers(ui PRIVATE ${COMMON_QT_HEADERS})
