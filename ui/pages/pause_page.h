#pragma once

#include "ui/pages/page.h"

namespace ui {

/// Dims a paused game and offers the ways on. Resume and ESC both raise cancelled().
class PausePage : public Page {
    Q_OBJECT

public:
    struct Stakes {
        bool endingConcedes = false;
        bool playedOnce = false; ///< It cannot be restarted.
        bool online = false;     ///< The way out leads to the lobby.
    };

    PausePage(Stakes stakes, QWidget* view);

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
