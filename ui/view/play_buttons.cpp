#include "ui/view/play_buttons.h"

#include "ui/widgets/button.h"

namespace ui {

PlayButtons::PlayButtons(QWidget* view) : FieldPanel(view, QRectF(572, 448, 62, 28))
{
    connect(addIconButton({572, 448, 28, 28}, "button-score", [] { return tr("Score"); }), &Button::clicked,
            this, &PlayButtons::scoreRequested);
    connect(addIconButton({606, 448, 28, 28}, "button-pause", [] { return tr("Pause"); }), &Button::clicked,
            this, &PlayButtons::pauseRequested);
    hide();
}

} // namespace ui
