add_library(ui STATIC
    dialogs/help_dialog.cpp
    dialogs/high_scores_dialog.cpp
    dialogs/high_scores_pages.cpp
    dialogs/key_bindings_editor.cpp
    dialogs/key_button.cpp
    dialogs/run_list.cpp
    dialogs/run_table.cpp
    dialogs/settings_dialog.cpp
    effects.cpp
    game_view.cpp
    hud/campaign_hud.cpp
    hud/classic_hud.cpp
    hud/league_hud.cpp
    key_bindings.cpp
    pages/credits_page.cpp
    pages/end_page.cpp
    pages/final_score_page.cpp
    pages/last_moment.cpp
    pages/match_end_page.cpp
    pages/mode_card.cpp
    pages/mode_setup_pages.cpp
    pages/page.cpp
    pages/pause_page.cpp
    pages/replay_page.cpp
    pages/setup_page.cpp
    pages/title_page.cpp
    pages/victory_page.cpp
    painting/art.cpp
    painting/artwork.cpp
    painting/backdrop_painter.cpp
    painting/caption_painter.cpp
    painting/scene_painter.cpp
    painting/sprite_painter.cpp
    painting/stars.cpp
    play_buttons.cpp
    prompts.cpp
    run_summary.cpp
    run_text.cpp
    score_overlay.cpp
    screen.cpp
    widgets/button.cpp
    widgets/chooser.cpp
    widgets/field_panel.cpp
    widgets/notice.cpp
)
target_link_libraries(ui PUBLIC game Qt6::Widgets Qt6::Svg Qt6::OpenGLWidgets Qt6::Multimedia PRIVATE Qt6::Concurrent)
# Nothing calls into the resources, so the linker has to be told to keep them.
target_link_libraries(ui INTERFACE $<LINK_LIBRARY:WHOLE_ARCHIVE,resources> $<TARGET_OBJECTS:translations> translations)
target_precompile_headers(ui PRIVATE ${COMMON_QT_HEADERS})
