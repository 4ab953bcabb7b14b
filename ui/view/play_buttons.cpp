#include "ui/view/play_buttons.h"

#include "ui/view/field_geometry.h"
#include "ui/widgets/button.h"

namespace ui {

PlayButtons::PlayButtons(QWidget* view) : Panel(view)
{
    Box& row = fillWith(Qt::Horizontal).setGap(4);
    row.addStretch();
    m_special = &row.addIconButton(
        "button-special"_art, [] { return tr("Special"); }, [] {});
    connect(m_special, &Button::pressed, this, &PlayButtons::specialRequested);
    offerSpecial(false);
    row.addIconButton(
        "button-score"_art, [] { return tr("Score"); }, [this] { emit scoreRequested(); });
    row.addIconButton(
        "button-pause"_art, [] { return tr("Pause"); }, [this] { emit pauseRequested(); });
    PlayButtons::fitToView();
    hide();
}

void PlayButtons::offerSpecial(bool offered)
{
    m_special->setVisible(offered);
}

void PlayButtons::setField(game::Vec2 size)
{
    m_field = size;
    fitToView();
}

void PlayButtons::fitToView()
{
    Panel::fitToView();
    const FieldGeometry usual(size());
    const qreal extraWidth = FieldGeometry(size(), m_field).field().right() - usual.field().right();
    setGeometry(usual.toView(QRectF(530, 445, 104, 33)).translated(extraWidth, 0).toAlignedRect());
}

} // namespace ui
