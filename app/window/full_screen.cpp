#include "app/window/full_screen.h"

#include "app/screens/flow.h"

#include <QApplication>
#include <QMainWindow>
#include <QMenuBar>
#include <QMouseEvent>
#include <QWindow>

namespace app {

using namespace std::chrono_literals;

FullScreen::FullScreen(QMainWindow& window, QWidget& view, const Flow& flow)
    : m_window(window), m_view(view), m_flow(flow)
{
    window.installEventFilter(this);
    connect(&flow, &Flow::changed, this, &FullScreen::update);
    connect(qApp, &QApplication::focusChanged, this, &FullScreen::update, Qt::QueuedConnection);

    m_pointerIdle.setSingleShot(true);
    m_pointerIdle.setInterval(1500ms);
    m_pointerIdle.callOnTimeout(this, [this] { m_view.setCursor(Qt::BlankCursor); });
}

bool FullScreen::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::Show && watched == &m_window) {
        // The QWindow gets every mouse move, whichever widget is under the pointer.
        m_window.windowHandle()->installEventFilter(this);
    } else if (event->type() == QEvent::WindowStateChange) {
        update();
    } else if (event->type() == QEvent::MouseMove && watched != &m_window) {
        const auto& move = *static_cast<QMouseEvent*>(event);
        // A pointer with a button held is steering.
        m_pointerAtBar =
            move.buttons() == Qt::NoButton && move.position().y() <= m_window.menuBar()->height() + 1;
        update();
    }
    return false;
}

void FullScreen::update()
{
    // Folded and not hidden, as a hidden bar would not answer Alt.
    QMenuBar& bar = *m_window.menuBar();
    const bool barWanted = !m_window.isFullScreen() || m_pointerAtBar || bar.hasFocus() || bar.activeAction();
    bar.setMaximumHeight(barWanted ? QWIDGETSIZE_MAX : 0);

    m_view.unsetCursor();
    if (m_window.isFullScreen() && m_flow.live->active()) {
        m_pointerIdle.start();
    } else {
        m_pointerIdle.stop();
    }
}

} // namespace app
