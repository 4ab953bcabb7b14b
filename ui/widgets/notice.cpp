#include "ui/widgets/notice.h"

#include "ui/widgets/button.h"

#include <QEvent>
#include <QLabel>
#include <QPainter>

namespace ui {
namespace {

using namespace std::chrono_literals;

constexpr QRectF mostRoom{40, 4, 560, 150};
constexpr auto readingTime = 7s;

} // namespace

Notice::Notice(QWidget* view) : FieldPanel(view, mostRoom)
{
    setAttribute(Qt::WA_TransparentForMouseEvents);
    m_label = addLabel(mostRoom.adjusted(10, 8, -10, -8), {}, [this] { return m_message; });
    m_label->setAlignment(Qt::AlignHCenter | Qt::AlignTop);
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
    m_message = std::exchange(m_waiting, {}).simplified();
    reword();
    raise();
    show();
    m_lifetime.start(readingTime);
}

void Notice::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const int textHeight = m_label->heightForWidth(m_label->width());
    drawPlate(painter, QRect(0, 0, width(), textHeight + 2 * m_label->y()), width() / mostRoom.width(),
              colour::seeThrough, colour::edge);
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
