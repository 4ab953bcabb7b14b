#include "ui/view/play_buttons.h"

#include "ui/widgets/button.h"

namespace ui {

PlayButtons::PlayButtons(QWidget* view)
    : FieldPanel(view, QRectF(538, 448, 96, 28)),
      m_special(addIconButton({538, 448, 28, 28}, "button-special"_art, [] { return tr("Special"); }))
{
    connect(m_special, &Button::pressed, this, &PlayButtons::specialRequested);
    offerSpecial(false);
    connect(addIconButton({572, 448, 28, 28}, "button-score"_art, [] { return tr("Score"); }),
            &Button::clicked, this, &PlayButtons::scoreRequested);
    connect(addIconButton({606, 448, 28, 28}, "button-pause"_art, [] { return tr("Pause"); }),
            &Button::clicked, this, &PlayButtons::pauseRequested);
    hide();
}

void PlayButtons::offerSpecial(bool offered)
{
    m_special->setVisible(offered);
}

} // namespace ui
