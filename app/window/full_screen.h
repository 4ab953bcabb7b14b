#pragma once

#include <QTimer>

class QMainWindow;

namespace app {

class Flow;

/// Hides the menu bar, and a pointer that lies still, while a game runs in full screen.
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
};

} // namespace app
