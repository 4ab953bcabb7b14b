#pragma once

#include "game/run/setup.h"
#include "ui/widgets/button.h"

namespace ui {

/// A mode's picture and name on the title. Giving it the focus selects it.
class ModeCard : public Button {
    Q_OBJECT

public:
    static constexpr QSizeF fieldSize{140, 128};

    ModeCard(game::ModeId mode, QWidget* parent);

protected:
    QRect artArea() const override;
    void paintEvent(QPaintEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
};

} // namespace ui
