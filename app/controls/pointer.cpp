#include "app/controls/pointer.h"

#include <QAbstractButton>
#include <QMouseEvent>

namespace app {

void Pointer::follow(const QMouseEvent& event, const QWidget& view)
{
    // A button that went down before the game began never counts.
    if (event.type() == QEvent::MouseButtonPress || event.type() == QEvent::MouseButtonDblClick) {
        m_held |= event.button();
        m_tapped |= event.button();
    }
    m_held &= event.buttons();
    m_at = ui::FieldGeometry(view.size(), m_field).toField(event.position());
}

void Pointer::follow(const QTouchEvent& event, const QWidget& view)
{
    QList<QEventPoint> fingers = event.type() == QEvent::TouchCancel ? QList<QEventPoint>() : event.points();
    // Qt would click a button for the first finger only.
    for (const QEventPoint& finger : std::as_const(fingers)) {
        if (finger.state() == QEventPoint::Pressed) {
            m_fingersOnButtons.removeAll(finger.id());
            if (auto* button = qobject_cast<QAbstractButton*>(view.childAt(finger.position().toPoint()))) {
                m_fingersOnButtons << finger.id();
                button->click();
            }
        }
    }
    fingers.removeIf([this](const QEventPoint& finger) {
        return finger.state() == QEventPoint::Released || m_fingersOnButtons.contains(finger.id());
    });

    // Once the steering finger lifts, only a new one steers: the bird must not dart to the one that fires.
    auto steering = std::ranges::find(fingers, m_steeringFinger, &QEventPoint::id);
    if (steering == fingers.end()) {
        steering = std::ranges::find(fingers, QEventPoint::Pressed, &QEventPoint::state);
    }
    const bool steered = steering != fingers.end();
    m_steeringFinger = steered ? steering->id() : -1;
    if (steered) {
        m_at = ui::FieldGeometry(view.size(), m_field).toField(steering->position());
    }

    const qsizetype others = fingers.size() - (steered ? 1 : 0);
    const Qt::MouseButtons before = m_held;
    m_held.setFlag(Qt::LeftButton, steered)
        .setFlag(Qt::RightButton, others >= 1)
        .setFlag(Qt::MiddleButton, others >= 2);
    m_tapped |= m_held & ~before;
}

void Pointer::forgetPresses()
{
    m_held = m_tapped = {};
    m_steeringFinger = -1;
    m_fingersOnButtons.clear();
}

void Pointer::addTo(game::Input& input) const
{
    const Qt::MouseButtons down = m_held | m_tapped;
    if (down.testFlag(Qt::LeftButton)) {
        const game::Vec2 at = game::clamped(m_at, {}, m_field);
        input.hold(game::InputButton::Point);
        input.pointerX = static_cast<std::int16_t>(qRound(at.x));
        input.pointerY = static_cast<std::int16_t>(qRound(at.y));
    }
    input.hold(game::InputButton::Fire, down.testFlag(Qt::RightButton));
    input.hold(game::InputButton::Boost, down.testFlag(Qt::RightButton));
    input.hold(game::InputButton::Bomb, down.testFlag(Qt::MiddleButton));
    input.hold(game::InputButton::Special, down.testAnyFlags(Qt::BackButton | Qt::ForwardButton));
}

} // namespace app
