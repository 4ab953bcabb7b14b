#include "ui/widgets/button.h"

#include "ui/widgets/theme.h"

#include <QKeyEvent>
#include <QPainter>
#include <QToolTip>

namespace ui {
namespace {

constexpr QRgb restingFace = 0xFF222B63;
constexpr QRgb hoveredFace = 0xFF35428F;
constexpr QRgb pressedFace = 0xFFE0B400;

} // namespace

void drawPlate(QPainter& painter, const QRectF& area, qreal unit, QRgb fill, QRgb edge)
{
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(QColor::fromRgba(edge), 2 * unit));
    painter.setBrush(QColor::fromRgba(fill));
    painter.drawRoundedRect(area.adjusted(unit, unit, -unit, -unit), 9 * unit, 9 * unit);
}

Button::Button(QWidget* parent) : QAbstractButton(parent)
{
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
}

void Button::setArt(std::string_view name)
{
    if (name != m_art.name()) {
        m_art = Artwork(name);
        update();
    }
}

qreal Button::unit() const
{
    return static_cast<qreal>(font().pixelSize()) / buttonStyle.height;
}

void Button::drawFace(QPainter& painter) const
{
    const bool lit = hasFocus() || isDown() || isChecked();
    const QRgb litFace = isDown() ? pressedFace : colour::yellow;
    const QRgb darkFace = underMouse() ? hoveredFace : restingFace;
    drawPlate(painter, rect(), unit(), lit ? litFace : darkFace, lit ? colour::white : colour::edge);
    painter.setPen(lit ? colour::ink : colour::white);
}

void Button::resizeEvent(QResizeEvent* /*event*/)
{
    m_art.prepare(*this, artArea().size());
}

bool Button::event(QEvent* event)
{
    if (event->type() == QEvent::ToolTip && !m_art.name().empty()) {
        QToolTip::showText(static_cast<QHelpEvent*>(event)->globalPos(), text(), this);
        return true;
    }
    return QAbstractButton::event(event);
}

void Button::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    if (m_art.name().empty()) {
        drawFace(painter);
        painter.drawText(rect(), Qt::AlignCenter, text());
    } else {
        painter.setOpacity(underMouse() ? 1 : 0.8);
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
