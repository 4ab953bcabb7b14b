#include "ui/view/play_buttons.h"

#include "ui/widgets/button.h"

namespace ui {

PlayButtons::PlayButtons(QWidget* view)
    : FieldPanel(view, QRectF(538, 448, 96, 28)),
      m_special(addIconButton({538, 448, 28, 28}, "button-special", [] { return tr("Special"); }))
{
    connect(m_special, &Button::pressed, this, &PlayButtons::specialRequested);
    offerSpecial(false);
    connect(addIconButton({572, 448, 28, 28}, "button-score", [] { return tr("Score"); }), &Button::clicked,
            this, &PlayButtons::scoreRequested);
    connect(addIconButton({606, 448, 28, 28}, "button-pause", [] { return tr("Pause"); }), &Button::clicked,
            this, &PlayButtons::pauseRequested);
    hide();
}

void PlayButtons::offerSpecial(bool offered)
{
    m_special->setVisible(offered);
}

} // namespace ui
