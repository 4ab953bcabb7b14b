#pragma once

#include "ui/pages/page.h"

namespace ui {

/// The menu over a paused game. Resume and ESC both raise cancelled().
class PausePage : public Page {
    Q_OBJECT

public:
    /// What changes its buttons.
    struct Situation {
        bool endingConcedes = false;
        bool playedOnce = false; ///< It cannot be restarted.
        bool online = false;     ///< Leaving leads to the lobby.
    };

    PausePage(Situation situation, QWidget* view);

signals:
    void restartRequested();
    void settingsRequested();
    void helpRequested();
    void endRequested();
    void mainMenuRequested();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    bool m_playedOnce;
};

} // namespace ui
