#include "app/controls/missed_repeats.h"

#include <QApplication>
#include <QKeyEvent>
#include <QWidget>
#include <QWindow>

namespace app {

MissedRepeats::MissedRepeats(const QWidget& view) : m_view(view)
{
    // The window's handle is made later, and may be made again.
    qApp->installEventFilter(this);
}

bool MissedRepeats::eventFilter(QObject* watched, QEvent* event)
{
    const bool isKey = event->type() == QEvent::KeyPress || event->type() == QEvent::KeyRelease;
    if (!isKey || watched != m_view.window()->windowHandle()) {
        return false;
    }
    const auto& key = *static_cast<QKeyEvent*>(event);
    const std::pair<quint32, quint64> stroke(key.nativeScanCode(), key.timestamp());
    if (key.isAutoRepeat() || key.nativeScanCode() == 0) {
        return false;
    }
    if (key.type() == QEvent::KeyRelease) {
        m_lastRelease = stroke;
    } else if (stroke == m_lastRelease) {
        emit caught();
        return true;
    }
    return false;
}

} // namespace app
