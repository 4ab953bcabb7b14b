#include "app/screens/overlay_screen.h"

#include "app/audio/audio.h"
#include "app/screens/flow.h"
#include "app/screens/live_game.h"

namespace app {

OverlayScreen::OverlayScreen(Flow& flow, QWidget& view, Audio& audio) : m_overlay(&view)
{
    connect(flow.musicHeld, &QState::entered, this, [this, &audio] {
        audio.setMusicHeld(true);
        m_overlay.open(audio.player());
    });
    connect(flow.musicHeld, &QState::exited, this, [this, &audio] {
        audio.setMusicHeld(false);
        m_overlay.dismiss(audio.player());
    });
    connect(flow.scoreOverlay, &QState::activeChanged, this, [this](bool active) {
        m_overlay.setVisible(active);
        showScore();
    });
    connect(&m_overlay, &ui::ScoreOverlay::closeRequested, this,
            [&flow] { flow.post(Trigger::ToggleOverlay); });
}

void OverlayScreen::follow(const LiveGame& game)
{
    m_game = &game;
    showScore();
}

void OverlayScreen::showScore()
{
    if (m_overlay.isVisible()) {
        m_overlay.setScore(m_game->mode().result().score,
                           ui::presentationOf(m_game->request().setup.mode).breakdown(m_game->mode()));
    }
}

} // namespace app
