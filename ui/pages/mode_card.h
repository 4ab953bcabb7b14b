#pragma once

#include "game/modes.h"
#include "ui/widgets/button.h"

namespace ui {

/// A mode's picture and name on the title. Giving it the focus selects it.
class ModeCard : public Button {
    Q_OBJECT

public:
    ModeCard(game::ModeId mode, QWidget* parent);

protected:
    QRect artArea() const override;
    void paintEvent(QPaintEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;

private:
    /// The part of the card that shows the picture.
    QRectF opening() const;
};

} // namespace ui
