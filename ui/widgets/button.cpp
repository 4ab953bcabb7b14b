#include "ui/widgets/button.h"

#include "ui/widgets/page_host.h"
#include "ui/widgets/typeface.h"

#include <QKeyEvent>
#include <QPainter>
#include <QToolTip>

namespace ui {

Button::Button(QWidget* parent) : QAbstractButton(parent)
{
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    connect(this, &Button::clicked, this, [this] { giveFeedback(*this, Feedback::Choice); });
}

void Button::setArt(Art name)
{
    if (name != m_art.name()) {
        m_art = Artwork(name);
        update();
    }
}

Button& Button::setSize(QSizeF size)
{
    m_size = size;
    updateGeometry();
    return *this;
}

QSize Button::sizeHint() const
{
    const int padding = m_size.width() > 0 ? 0 : scaled(*this, 20);
    return (minimumSizeHint() + QSize(padding, 0)).expandedTo((m_size * unit()).toSize());
}

QSize Button::minimumSizeHint() const
{
    const int width = showsText() ? fontMetrics().horizontalAdvance(text()) + scaled(*this, 16)
                                  : scaled(*this, m_size.width());
    return {width, scaled(*this, m_size.height())};
}

qreal Button::unit() const
{
    return unitOf(*this);
}

QRectF Button::drawFace(QPainter& painter) const
{
    return drawKey(painter, rect(), unit(), keyState());
}

KeyState Button::keyState() const
{
    if (!isEnabled()) {
        return KeyState::Disabled;
    }
    if (isDown()) {
        return KeyState::Pressed;
    }
    if (hasFocus() || isChecked()) {
        return KeyState::Lit;
    }
    return underMouse() ? KeyState::Hovered : KeyState::Resting;
}

void Button::resizeEvent(QResizeEvent* /*event*/)
{
    if (updatesEnabled()) {
        m_art.prepare(*this, artArea().size());
    }
}

bool Button::event(QEvent* event)
{
    if (event->type() == QEvent::ToolTip && !showsText()) {
        QToolTip::showText(static_cast<QHelpEvent*>(event)->globalPos(), text(), this);
        return true;
    }
    return QAbstractButton::event(event);
}

void Button::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    if (showsText()) {
        painter.drawText(drawFace(painter), Qt::AlignCenter, text());
    } else {
        painter.setOpacity(iconOpacity());
        painter.drawImage(0, 0, art());
    }
}

void Button::keyPressEvent(QKeyEvent* event)
{
    event->ignore();
}

void Button::keyReleaseEvent(QKeyEvent* event)
{
    event->ignore();
}

} // namespace ui
