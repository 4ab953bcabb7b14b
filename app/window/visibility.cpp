#include "app/window/visibility.h"

#include "app/platform/platform.h"

#include <QEvent>
#include <QWidget>
#include <QWindow>

namespace app {

using namespace std::chrono_literals;

Visibility::Visibility(QWidget& window) : m_window(window)
{
    window.installEventFilter(this);
    // Qt notices only when a frame goes unanswered, and a still page draws none. So a window in the
    // background keeps redrawing one pixel.
    m_probe.setInterval(500ms);
    m_probe.callOnTimeout(this, [this] { m_window.update(0, 0, 1, 1); });
}

bool Visibility::eventFilter(QObject* watched, QEvent* event)
{
    const QEvent::Type type = event->type();
    if (type == QEvent::Show && watched == &m_window) {
        m_window.windowHandle()->installEventFilter(this);
    } else if (type == QEvent::Expose || type == QEvent::ActivationChange ||
               type == QEvent::WindowStateChange) {
        update();
    }
    return false;
}

void Visibility::update()
{
    const bool exposed = m_window.windowHandle() && m_window.windowHandle()->isExposed();
    m_wasExposed = m_wasExposed || exposed;
    // A window with the keyboard focus counts as visible, however late its frames are.
    const bool inBackground = m_wasExposed && !m_window.isActiveWindow();
    if (inBackground && exposed && platform::displayAsksForFrames()) {
        m_probe.start();
    } else {
        m_probe.stop();
    }
    const bool hidden = m_window.isMinimized() || (inBackground && !exposed);
    if (std::exchange(m_hidden, hidden) != hidden) {
        emit changed(hidden);
    }
}

} // namespace app
