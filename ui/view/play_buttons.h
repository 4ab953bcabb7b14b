#pragma once

#include "game/core/geometry.h"
#include "ui/widgets/panel.h"

namespace ui {

/// The score and pause buttons in the corner of a game, for a mouse or a finger.
class PlayButtons : public Panel {
    Q_OBJECT

public:
    explicit PlayButtons(QWidget* view);

    /// Shows a third button, for a mode that uses game::InputButton::Special.
    void offerSpecial(bool offered);
    /// The buttons stand at the right edge of the field.
    void setField(game::Vec2 size);

signals:
    void scoreRequested();
    void pauseRequested();
    void specialRequested();

protected:
    void fitToView() override;

private:
    Button* m_special = nullptr;
    game::Vec2 m_field = game::fieldSize;
};

} // namespace ui
