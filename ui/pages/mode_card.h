#pragma once

#include "game/modes.h"
#include "ui/widgets/button.h"

namespace ui {

class ModeDemo;

/// A mode's picture and name on the title. Giving it the focus selects it.
class ModeCard : public Button {
    Q_OBJECT

public:
    ModeCard(game::ModeId mode, QWidget* parent);
    ~ModeCard() override;

    /// Lets time pass. A selected card soon turns from its drawing to the computer's play, at up to
    /// `opacity`.
    void play(float seconds, float opacity);
    /// Goes back to the drawing, and frees the game.
    void rest();

protected:
    QRect artArea() const override;
    void paintEvent(QPaintEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;

private:
    /// The part of the card that shows the picture.
    QRectF opening() const;

    game::ModeId m_mode;
    std::unique_ptr<ModeDemo> m_demo;
    float m_secondsSelected = 0;
    float m_demoOpacity = 0;
};

} // namespace ui
