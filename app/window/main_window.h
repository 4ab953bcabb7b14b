#pragma once

#include "app/audio/audio.h"
#include "app/controls/controls.h"
#include "app/options.h"
#include "app/screens/end_screens.h"
#include "app/screens/flow.h"
#include "app/screens/menu_screens.h"
#include "app/screens/play_screens.h"
#include "app/screens/replay_screen.h"
#include "app/settings.h"
#include "app/translations.h"
#include "app/window/dialogs.h"
#include "app/window/full_screen.h"
#include "app/window/menus.h"
#include "app/window/side_pages.h"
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

    const Parts& parts() const { return m_parts; }
    const LiveGame* game() const { return m_play.game(); }

protected:
    void changeEvent(QEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void placeOnScreen(bool fullScreen);
    void connectMenus();
    void connectSoundAndProblems();
    void applyPreferences();
    void startBackgroundParts();
    void carryOut(const Options& options);
    void pauseEverything();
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
    Parts m_parts;
    Dialogs m_dialogs;
    PlayScreens m_play;
    EndScreens m_end;
    MenuScreens m_menu;
    ReplayScreen m_replay;
    Menus m_menus;
    SidePages m_sidePages{m_parts};
    FullScreen m_fullScreen;
    ui::Notice m_notice;
};

} // namespace app
