#include "app/window/full_screen.h"

#include "app/screens/flow.h"

#include <QMainWindow>
#include <QMenuBar>
#include <QMouseEvent>

namespace app {

using namespace std::chrono_literals;

FullScreen::FullScreen(QMainWindow& window, QWidget& view, const Flow& flow)
    : m_window(window), m_view(view), m_flow(flow)
{
    view.setMouseTracking(true);
    view.installEventFilter(this);
    window.installEventFilter(this);
    connect(&flow, &Flow::changed, this, &FullScreen::update);

    m_pointerIdle.setSingleShot(true);
    m_pointerIdle.setInterval(1500ms);
    m_pointerIdle.callOnTimeout(this, [this] { m_view.setCursor(Qt::BlankCursor); });
}

bool FullScreen::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::WindowStateChange || event->type() == QEvent::MouseMove) {
        update();
    }
    return false;
}

void FullScreen::update()
{
    const bool immersed = m_window.isFullScreen() && m_flow.live->active();
    m_window.menuBar()->setVisible(!immersed);
    m_view.unsetCursor();
    if (immersed) {
        m_pointerIdle.start();
    } else {
        m_pointerIdle.stop();
    }
}

} // namespace app
