#pragma once

#include "app/platform/screen_saver.h"
#include "app/screens/game_loop.h"
#include "app/screens/live_game.h"
#include "app/screens/presenter.h"
#include "app/screens/seeds.h"
#include "ui/pages/pause_page.h"
#include "ui/view/play_buttons.h"
#include "ui/view/score_overlay.h"

namespace app {

/// Running, ScoreOverlay and Paused: the game from its first tick to its last.
class PlayScreens : public QObject {
    Q_OBJECT

public:
    PlayScreens(const Parts& parts, Seeds seeds);

    /// Ends and records any game under way, and starts this one.
    void start(const GameRequest& request);
    /// The same kind of game again.
    void restart();
    /// A lost campaign again from its last stage, or else as restart().
    void retry();
    /// The newest unfinished run, paused where it was left.
    void continueNewest();
    void endGame();
    void togglePause();
    /// Pauses because the player's attention has gone elsewhere. A demo needs none.
    void interrupt();
    void checkpoint();

    /// It lasts until the title or a replay is shown.
    const LiveGame* game() const { return m_game.get(); }

private:
    void answer(ui::Action action);
    void adopt(std::unique_ptr<LiveGame> game);
    void setLive(bool live);
    void playFrame(int ticks, float tickFraction);
    void present(float tickFraction = 1);
    void openOverlay();
    void dismissOverlay();
    void showPausePage();

    Parts m_parts;
    Seeds m_seeds;
    GameLoop m_loop;
    std::unique_ptr<LiveGame> m_game;
    std::optional<Presenter> m_presenter;
    std::optional<platform::ScreenSaverBlock> m_keepAwake;
    ui::PlayButtons m_buttons;
    ui::ScoreOverlay m_overlay;
    bool m_musicHeld = false; ///< By the overlay, which still holds it while Paused hides it.
    std::optional<ui::PausePage> m_pausePage;
};

} // namespace app
