#include "ui/widgets/notice.h"

#include <QEvent>

namespace ui {
namespace {

using namespace std::chrono_literals;

constexpr auto readingTime = 7s;

} // namespace

Notice::Notice(QWidget* view) : Panel(view)
{
    setAttribute(Qt::WA_TransparentForMouseEvents);
    Box& column = fillWith(Qt::Vertical).setPadding(0, 4);
    column.addRow()
        .addColumn()
        .setFace(Box::Face::Glass)
        .setWidth(560)
        .addLabel([this] { return m_message; }, {15});
    column.addStretch();
    hide();
    m_lifetime.setSingleShot(true);
    m_lifetime.callOnTimeout(this, &QWidget::hide);
}

void Notice::say(const QString& message)
{
    postpone(message);
    showPostponed();
}

void Notice::postpone(const QString& message)
{
    qWarning("%s", qUtf8Printable(message));
    m_waiting = message;
}

void Notice::showPostponed()
{
    if (m_waiting.isEmpty()) {
        return;
    }
    // Two problems can come at once, as the game starts, and neither must hide the other.
    const QString latest = std::exchange(m_waiting, {}).simplified();
    const QString before = isVisible() ? m_message.section(u'\n', -1) : QString();
    m_message = before.isEmpty() || before == latest ? latest : before + u'\n' + latest;
    reword();
    raise();
    show();
    m_lifetime.start(readingTime);
}

bool Notice::eventFilter(QObject* watched, QEvent* event)
{
    // A page that opens later must not cover it.
    if (event->type() == QEvent::ChildAdded && isVisible()) {
        QMetaObject::invokeMethod(this, &QWidget::raise, Qt::QueuedConnection);
    }
    return Panel::eventFilter(watched, event);
}

} // namespace ui
