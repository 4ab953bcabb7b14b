#pragma once

#include <QTimer>

class QMainWindow;

namespace app {

class Flow;

/// In full screen, folds the menu bar away until Alt or the pointer at the top edge asks for it, and hides a
/// pointer that lies still during a game.
class FullScreen : public QObject {
    Q_OBJECT

public:
    FullScreen(QMainWindow& window, QWidget& view, const Flow& flow);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void update();

    QMainWindow& m_window;
    QWidget& m_view;
    const Flow& m_flow;
    QTimer m_pointerIdle;
    bool m_pointerAtBar = false;
};

} // namespace app
