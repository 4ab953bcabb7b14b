#include "ui/pages/page.h"

#include "ui/key_bindings.h"
#include "ui/pages/screen_keyboard.h"
#include "ui/widgets/button.h"
#include "ui/widgets/focus.h"
#include "ui/widgets/focus_ring.h"
#include "ui/widgets/label.h"
#include "ui/widgets/scroll_area.h"
#include "ui/widgets/tabs.h"
#include "ui/widgets/text_field.h"

#include <QApplication>
#include <QKeyEvent>
#include <QPainter>

namespace ui {
namespace {

constexpr qreal widestContent = 854;

} // namespace

Page::Page(QWidget* view, Confirm confirm)
    : Panel(view), m_confirm(confirm), m_content(new Box(Qt::Vertical, this)), m_ring(new FocusRing(this))
{
    m_content->setPadding(18, 12).layout()->setSizeConstraint(QLayout::SetNoConstraint);
    m_slide.setStartValue(28.0);
    m_slide.setEndValue(0.0);
    m_slide.setDuration(180);
    m_slide.setEasingCurve(QEasingCurve::OutCubic);
    connect(&m_slide, &QVariantAnimation::valueChanged, this, &Page::placeContent);
    connect(qApp, &QApplication::focusChanged, m_ring,
            [this](QWidget* /*from*/, QWidget* to) { followFocus(to); });
}

Page::~Page()
{
    // Disconnects followFocus() first, because deleting the controls moves the focus.
    delete m_ring;
}

void Page::open()
{
    if (mayMove(*this)) {
        m_slide.start();
    }
    fitToView();
    m_ring->raise();
    show();
    (m_firstChoice ? m_firstChoice : controlsIn(*this).value(0, this))->setFocus();
}

bool Page::isWide() const
{
    return width() > 1.6 * height();
}

Label& Page::addExplanation(Box& box, int lines)
{
    Label& explanation = box.add(new Label({15, colour::pale}, &box)).reserveLines(lines);
    const auto explain = [this, &explanation] {
        explanation.setText(focusWidget() ? focusWidget()->accessibleDescription() : QString());
    };
    connect(this, &Page::focusMoved, &explanation, explain);
    // Queued, so that the control has its new words by then.
    connect(this, &Page::reworded, &explanation, explain, Qt::QueuedConnection);
    return explanation;
}

bool Page::isPlayAgainKey(const QKeyEvent& event)
{
    return event.key() == Qt::Key_R && !event.isAutoRepeat();
}

void Page::confirm()
{
    if (auto* button = qobject_cast<QAbstractButton*>(focusWidget())) {
        button->click();
    }
}

void Page::fitToView()
{
    Panel::fitToView();
    m_ring->setGeometry(rect());
    placeContent();
}

bool Page::event(QEvent* event)
{
    if (event->type() == ScreenKeyboardRequest::eventType) {
        (new ScreenKeyboard(static_cast<ScreenKeyboardRequest*>(event)->field, this))->open();
    }
    return Panel::event(event);
}

void Page::paintEvent(QPaintEvent* /*event*/)
{
    if (m_veil != 0) {
        QPainter(this).fillRect(rect(), QColor::fromRgba(m_veil));
    }
}

void Page::keyPressEvent(QKeyEvent* event)
{
    if (event->isAutoRepeat()) {
        return;
    }
    const int key = Key::of(*event).symbol;
    QWidget* focus = focusWidget();
    auto* tabs = m_content->findChild<Tabs*>();
    if (key == Qt::Key_Return || (key == Qt::Key_Space && m_confirm == Confirm::EnterOrSpace)) {
        confirm();
    } else if (key == Qt::Key_Escape) {
        giveFeedback(*this, Feedback::Focus);
        emit cancelled();
    } else if (tabs && (key == Qt::Key_PageUp || key == Qt::Key_PageDown)) {
        tabs->step(key == Qt::Key_PageUp ? -1 : 1);
    } else {
        if (!directionOf(key).isNull()) {
            const bool lost = !focus || focus == this || !focus->isVisible();
            moveFocusTo(lost ? controlsIn(*this).value(0) : neighbour(*this, *focus, directionOf(key)));
        }
        // The game's controls see it too: an arrow that is held as play starts must steer.
        event->ignore();
    }
}

bool Page::focusNextPrevChild(bool next)
{
    // TAB stays within the page, whatever lies under it.
    const QList<QWidget*> controls = controlsIn(*this);
    if (controls.isEmpty()) {
        setFocus();
    } else {
        const qsizetype index = controls.indexOf(focusWidget()) + (next ? 1 : controls.size() - 1);
        controls[std::max<qsizetype>(index, 0) % controls.size()]->setFocus(Qt::TabFocusReason);
    }
    return true;
}

void Page::placeContent()
{
    const qreal scale = FieldGeometry(size()).scale();
    QRect area(0, 0, std::min(width(), qRound(widestContent * scale)), qRound(wholeField.height() * scale));
    area.moveCenter(rect().center());
    const bool sliding = m_slide.state() == QVariantAnimation::Running;
    m_content->setGeometry(area.translated(0, sliding ? qRound(m_slide.currentValue().toReal() * scale) : 0));
}

void Page::moveFocusTo(QWidget* control)
{
    if (control) {
        control->setFocus(Qt::TabFocusReason);
    }
    giveFeedback(*this, control ? Feedback::Focus : Feedback::Refusal);
}

void Page::followFocus(QWidget* focus)
{
    const bool isOurs = focus != this && enclosing<Page>(focus) == this;
    m_ring->surround(isOurs ? focus : nullptr);
    if (!isOurs) {
        return;
    }
    if (auto* area = enclosing<ScrollArea>(focus->parentWidget())) {
        // Queued, because a click or a touch moves the focus before it presses the button.
        QMetaObject::invokeMethod(area, &ScrollArea::showFocus, Qt::QueuedConnection);
    }
    emit focusMoved();
}

} // namespace ui
