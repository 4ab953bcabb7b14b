#pragma once

#include "game/core/input.h"
#include "ui/view/field_geometry.h"

#include <QList>

class QMouseEvent;
class QTouchEvent;
class QWidget;

namespace app {

/// The mouse and the touch screen. A first, second and third finger act as the left, right and middle button.
class Pointer {
public:
    /// The size of the field that the view shows.
    void setField(game::Vec2 size) { m_field = size; }
    void follow(const QMouseEvent& event, const QWidget& view);
    /// A finger that lands on one of the buttons in `view` clicks it, and neither steers nor fires.
    void follow(const QTouchEvent& event, const QWidget& view);
    /// The wheel and the button on the screen act as a tap of a side button.
    void tapSpecial() { m_tapped |= Qt::BackButton; }

    void addTo(game::Input& input) const;
    /// Call it after each tick. Until then a tap counts as held, so that no short one is lost.
    void forgetTaps() { m_tapped = {}; }
    /// A button or finger that is down counts no more until it is pressed again.
    void forgetPresses();

private:
    game::Vec2 m_field = game::fieldSize;
    game::Vec2 m_at;
    Qt::MouseButtons m_held;
    Qt::MouseButtons m_tapped;
    int m_steeringFinger = -1;
    QList<int> m_fingersOnButtons;
};

} // namespace app
