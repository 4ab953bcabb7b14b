#pragma once

#include "ui/pages/page.h"

namespace ui {

/// Dims a paused game and offers the ways on. Resume and ESC both raise cancelled().
class PausePage : public Page {
    Q_OBJECT

public:
    /// `concedes` says that ending the game hands it to the rival. The way out of an `online` game leads to
    /// its lobby.
    PausePage(bool concedes, bool online, QWidget* view);

signals:
    void restartRequested();
    void settingsRequested();
    void helpRequested();
    void endRequested();
    void mainMenuRequested();

protected:
    void keyPressEvent(QKeyEvent* event) override;
};

} // namespace ui
