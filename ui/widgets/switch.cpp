#include "ui/widgets/switch.h"

#include "ui/widgets/theme.h"

#include <QKeyEvent>
#include <QPainter>

namespace ui {

Switch::Switch(QWidget* parent) : Button(parent)
{
    setCheckable(true);
    setSize({100, 30});
}

void Switch::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const QRectF track(width() - 56 * unit(), height() / 2.0 - 12 * unit(), 56 * unit(), 24 * unit());
    if (isChecked()) {
        drawPlate(painter, track, unit(), 0xFF22B862, colour::ink);
    } else {
        drawWell(painter, track, unit());
    }
    const QRectF knob(isChecked() ? track.right() - 28 * unit() : track.left(), track.top() - 2 * unit(),
                      28 * unit(), 28 * unit());
    drawKey(painter, knob, unit(), hasFocus() ? KeyState::Lit : KeyState::Hovered);
    painter.setPen(isChecked() ? colour::green : colour::pale);
    painter.drawText(QRectF(0, 0, track.left() - 10 * unit(), height()), Qt::AlignRight | Qt::AlignVCenter,
                     isChecked() ? tr("On") : tr("Off"));
}

void Switch::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == (isChecked() ? Qt::Key_Left : Qt::Key_Right)) {
        click();
    } else {
        event->ignore();
    }
}

} // namespace ui
