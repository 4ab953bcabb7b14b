#pragma once

#include "ui/view/frame.h"
#include "ui/widgets/panel.h"

namespace ui {

/// The score and pause buttons in the corner of a game, for a mouse or a finger. The widgets paint nothing.
/// They are drawn as a part of the HUD, so enemy shots pass over them, and Qt need not paint them in each
/// frame.
class PlayButtons : public Panel {
    Q_OBJECT

public:
    explicit PlayButtons(QWidget* view);

    /// Shows a third button, for a mode that uses game::InputButton::Special.
    void offerSpecial(bool offered);
    /// Moves the buttons to the right edge of the frame's field, and adds those that are visible to it.
    void layOver(Frame& frame);

signals:
    void scoreRequested();
    void pauseRequested();
    void specialRequested();

protected:
    void fitToView() override;

private:
    using Icon = std::array<Sprite, 2>; ///< At the usual size, and larger.

    std::vector<std::pair<const Button*, const Icon*>> m_icons;
    Button* m_special = nullptr;
    game::Vec2 m_field = game::fieldSize;
};

} // namespace ui
