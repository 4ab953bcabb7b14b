#include "ui/widgets/notice.h"

#include <QEvent>

namespace ui {
namespace {

using namespace std::chrono_literals;

constexpr QRectF area{40, 4, 560, 64};
constexpr auto readingTime = 7s;

} // namespace

Notice::Notice(QWidget* view) : FieldPanel(view, area)
{
    setAttribute(Qt::WA_TransparentForMouseEvents);
    addPlate(area);
    addLabel(area.adjusted(10, 3, -10, -3), {}, [this] { return m_message; });
    hide();
    m_lifetime.setSingleShot(true);
    m_lifetime.callOnTimeout(this, &QWidget::hide);
}

void Notice::say(const QString& message)
{
    putOff(message);
    catchUp();
}

void Notice::putOff(const QString& message)
{
    qWarning("%s", qUtf8Printable(message));
    m_waiting = message;
}

void Notice::catchUp()
{
    if (m_waiting.isEmpty()) {
        return;
    }
    m_message = std::exchange(m_waiting, {});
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
    return FieldPanel::eventFilter(watched, event);
}

} // namespace ui
