#pragma once

#include "ui/view/score_overlay.h"

namespace app {

class Audio;
class Flow;
class LiveGame;

/// ScoreOverlay, and the music that it holds.
class OverlayScreen : public QObject {
    Q_OBJECT

public:
    OverlayScreen(Flow& flow, QWidget& view, Audio& audio);

    void follow(const LiveGame& game);

private:
    void showScore();

    const LiveGame* m_game = nullptr;
    ui::ScoreOverlay m_overlay;
};

} // namespace app
