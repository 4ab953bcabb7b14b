#include "ui/widgets/focus_ring.h"

#include "ui/widgets/box.h"
#include "ui/widgets/typeface.h"

#include <QAbstractScrollArea>
#include <QPainter>

#include <numbers>

namespace ui {

FocusRing::FocusRing(QWidget* page) : QWidget(page)
{
    setAttribute(Qt::WA_TransparentForMouseEvents);
    m_progress.setStartValue(0.0);
    m_progress.setEndValue(1.0);
    m_progress.setDuration(160);
    m_progress.setEasingCurve(QEasingCurve::OutCubic);
    connect(&m_progress, &QVariantAnimation::valueChanged, this,
            [this] { update(m_painted | place().toAlignedRect()); });
    connect(&m_progress, &QVariantAnimation::finished, this, [this] { update(m_painted | restingPlace()); });
    if (const PageHost* host = PageHost::of(*page)) {
        connect(host, &PageHost::feedbackGiven, this, [this](Feedback feedback) {
            if (feedback != Feedback::Focus) {
                play(feedback);
            }
        });
    }
}

void FocusRing::surround(QWidget* control)
{
    const bool inStrip = control && control->parentWidget()->focusProxy() == control &&
                         qobject_cast<Box*>(control->parentWidget());
    m_from = m_target ? place() : QRectF();
    m_target = inStrip ? control->parentWidget() : control;
    m_progress.stop();
    if (!m_from.isEmpty()) {
        play(Feedback::Focus);
    }
    update(m_painted | restingPlace());
}

void FocusRing::paintEvent(QPaintEvent* /*event*/)
{
    const qreal unit = unitOf(*this);
    m_painted = place().toAlignedRect();
    if (m_painted.isEmpty()) {
        return;
    }
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const bool refusing = m_movement == Feedback::Refusal && m_progress.state() == QVariantAnimation::Running;
    painter.setPen(QPen(QColor(refusing ? colour::red : colour::white), 2.2 * unit));
    painter.drawRoundedRect(place() - QMarginsF(1.2, 1.2, 1.2, 1.2) * unit, 9 * unit, 9 * unit);
}

void FocusRing::play(Feedback movement)
{
    if (m_target && mayMove(*this)) {
        m_movement = movement;
        m_progress.stop();
        m_progress.start();
    }
}

QRect FocusRing::restingPlace() const
{
    if (!m_target || !m_target->isVisible()) {
        return {};
    }
    // Within the control, so that whatever moves the control repaints the ring too. A list is full to its
    // edge.
    const int outside = qobject_cast<QAbstractScrollArea*>(m_target) ? scaled(*this, 4) : 0;
    return m_target->visibleRegion().boundingRect().translated(m_target->mapTo(parentWidget(), QPoint())) +
           QMargins(1, 1, 1, 1) * outside;
}

QRectF FocusRing::place() const
{
    const QRectF rest = restingPlace();
    if (m_progress.state() != QVariantAnimation::Running || rest.isEmpty()) {
        return rest;
    }
    const qreal left = 1 - m_progress.currentValue().toReal();
    const qreal reach = 6 * unitOf(*this);
    switch (m_movement) {
    case Feedback::Focus:
        return {rest.topLeft() + (m_from.topLeft() - rest.topLeft()) * left,
                rest.size() + (m_from.size() - rest.size()) * left};
    case Feedback::Choice:
    case Feedback::Arrival:
        return rest + QMarginsF(1, 1, 1, 1) * reach * left;
    case Feedback::Refusal:
        return rest.translated(reach * std::sin(3 * std::numbers::pi * left), 0);
    }
    return rest;
}

} // namespace ui
