#pragma once

#include "app/audio/audio.h"
#include "app/controls/controls.h"
#include "app/options.h"
#include "app/screens/end_screens.h"
#include "app/screens/flow.h"
#include "app/screens/menu_screens.h"
#include "app/screens/online_screens.h"
#include "app/screens/overlay_screen.h"
#include "app/screens/play_screens.h"
#include "app/screens/replay_screen.h"
#include "app/settings.h"
#include "app/translations.h"
#include "app/window/dialogs.h"
#include "app/window/full_screen.h"
#include "app/window/menus.h"
#include "app/window/side_pages.h"
#include "app/window/visibility.h"
#include "ui/view/screen.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/page_host.h"

#include <QMainWindow>

namespace app {

/// Owns the parts of the program and wires them together.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(const Options& options);
    ~MainWindow() override;

    const LiveGame* game() const { return m_play.game(); }

protected:
    // For tests, which derive from the window.
    Flow& flow() { return m_flow; }
    const Flow& flow() const { return m_flow; }
    Settings& settings() { return m_settings; }
    RunStore& runs() { return m_runs; }
    Controls& controls() { return m_controls; }
    const ReplayScreen& replays() const { return m_replay; }
    OnlineScreens& online() { return m_online; }
    const ui::Screen& gameScreen() const { return m_screen; }

    void changeEvent(QEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void placeOnScreen(bool fullScreen);
    void connectScreens();
    void connectSidePages();
    void connectMenus();
    void connectSoundAndProblems();
    void applyPreferences();
    void startBackgroundParts();
    void openAsAsked(const Options& options);
    /// The one being played or watched, or else the one that is selected on the title.
    game::ModeId currentMode() const;
    void host(const Options& options, const network::Listening& place);
    void pause();
    void updateSilence();

    // In the order in which they need each other.
    Settings m_settings;
    Translations m_translations;
    RunStore m_runs;
    Audio m_audio;
    Flow m_flow;
    ui::Screen m_screen;
    ui::PageHost m_pageHost{m_screen.view()};
    Controls m_controls;
    Presenter m_presenter;
    Dialogs m_dialogs;
    Menus m_menus; ///< Before the first part that waits for the fonts.
    PlayScreens m_play;
    OverlayScreen m_overlay;
    EndScreens m_end;
    MenuScreens m_menu;
    OnlineScreens m_online;
    ReplayScreen m_replay;
    SidePages m_sidePages{m_flow, *m_screen.view(), m_settings, m_runs};
    FullScreen m_fullScreen;
    Visibility m_visibility{*this};
    ui::Notice m_notice;
};

} // namespace app
