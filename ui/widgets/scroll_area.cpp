#include "ui/widgets/scroll_area.h"

#include "ui/widgets/box.h"
#include "ui/widgets/focus.h"
#include "ui/widgets/typeface.h"

#include <QAbstractButton>
#include <QKeyEvent>
#include <QScrollBar>
#include <QScroller>

namespace ui {

using namespace Qt::StringLiterals;

void styleScrolling(QAbstractScrollArea& area)
{
    area.setFrameShape(QFrame::NoFrame);
    area.setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area.viewport()->setAutoFillBackground(false);
    QScroller::grabGesture(area.viewport());
    scaleScrollBar(area);
}

void scaleScrollBar(QAbstractScrollArea& area)
{
    const int quarter = scaled(area, 3);
    area.verticalScrollBar()->setStyleSheet(
        u"QScrollBar { background: transparent; width: %1px; margin: %2px; }"
        "QScrollBar::handle { background: #8C8CFF; border-radius: %2px; min-height: %1px; }"
        "QScrollBar::add-page, QScrollBar::sub-page { background: #50070918; }"
        "QScrollBar::add-line, QScrollBar::sub-line { height: 0; }"_s.arg(4 * quarter)
            .arg(quarter));
}

ScrollArea::ScrollArea(QWidget* parent) : QScrollArea(parent), m_column(new ui::Box(Qt::Vertical, this))
{
    styleScrolling(*this);
    setWidget(m_column);
    setWidgetResizable(true);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    m_column->setAutoFillBackground(false);
    setFocusPolicy(Qt::NoFocus);
    connect(verticalScrollBar(), &QScrollBar::rangeChanged, this, [this](int /*lowest*/, int highest) {
        setFocusPolicy(highest > 0 && controlsIn(*m_column).isEmpty() ? Qt::StrongFocus : Qt::NoFocus);
    });
    // Rows come and go around the focus. Queued, so that they have their places by then.
    connect(verticalScrollBar(), &QScrollBar::rangeChanged, this, &ScrollArea::showFocus,
            Qt::QueuedConnection);
}

void ScrollArea::showFocus()
{
    QWidget* focus = window()->focusWidget();
    // A button that moved while it is held would miss its click.
    const auto* button = qobject_cast<QAbstractButton*>(focus);
    if (!m_column->isAncestorOf(focus) || (button && button->isDown())) {
        return;
    }
    // No arrow leads to the text before the first control or after the last, so those two bring it into
    // sight.
    const QList<QWidget*> controls = controlsIn(*m_column);
    if (focus == controls.value(0)) {
        verticalScrollBar()->triggerAction(QScrollBar::SliderToMinimum);
    } else if (focus == controls.value(controls.size() - 1)) {
        verticalScrollBar()->triggerAction(QScrollBar::SliderToMaximum);
    }
    ensureWidgetVisible(focus, 0, scaled(*this, 40));
}

void ScrollArea::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::FontChange) {
        scaleScrollBar(*this);
    }
    QScrollArea::changeEvent(event);
}

void ScrollArea::keyPressEvent(QKeyEvent* event)
{
    QScrollBar& bar = *verticalScrollBar();
    const int before = bar.value();
    if (hasFocus()) {
        bar.setValue(before + directionOf(event->key()).y() * height() / 3);
    }
    // At either end the key moves the focus on.
    event->setAccepted(bar.value() != before);
}

} // namespace ui
