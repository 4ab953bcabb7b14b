#include "ui/view/play_buttons.h"

#include "ui/view/field_geometry.h"
#include "ui/widgets/button.h"

namespace ui {
namespace {

/// In a narrow window League's wide field is shown at four fifths of the usual scale. A second sprite makes
/// up for that, where an enlarged one would be blurred.
constexpr float enlargement = 1.25F;
/// From this ratio of the scales on, the larger sprites leave a gap between them.
constexpr float leastShrinking = 1.15F;

constexpr std::array<Sprite, 2> iconOf(Art art)
{
    const Sprite usual{art, {Button::iconSide, Button::iconSide}};
    return {usual, usual.scaled(enlargement)};
}

constexpr auto specialIcon = iconOf("button-special"_art);
constexpr auto scoreIcon = iconOf("button-score"_art);
constexpr auto pauseIcon = iconOf("button-pause"_art);

} // namespace

PlayButtons::PlayButtons(QWidget* view) : Panel(view)
{
    Box& row = fillWith(Qt::Horizontal).setGap(4);
    row.addStretch();
    const auto add = [&](const Icon& icon, Wording name, std::function<void()> press) {
        Button* button = &row.addIconButton(icon.front().art, std::move(name), std::move(press));
        m_icons.emplace_back(button, &icon);
        return button;
    };
    m_special = add(
        specialIcon, [] { return tr("Special"); }, [] {});
    connect(m_special, &Button::pressed, this, &PlayButtons::specialRequested);
    offerSpecial(false);
    add(
        scoreIcon, [] { return tr("Score"); }, [this] { emit scoreRequested(); });
    add(
        pauseIcon, [] { return tr("Pause"); }, [this] { emit pauseRequested(); });
    PlayButtons::fitToView();
    setUpdatesEnabled(false);
    hide();
}

void PlayButtons::offerSpecial(bool offered)
{
    m_special->setVisible(offered);
}

void PlayButtons::layOver(Frame& frame)
{
    if (m_field != frame.scene.field) {
        m_field = frame.scene.field;
        fitToView();
    }
    const QWidget& view = *parentWidget();
    const FieldGeometry geometry(view.size(), m_field);
    const bool isShrunk = FieldGeometry(view.size()).scale() > leastShrinking * geometry.scale();
    for (const auto& [button, icon] : m_icons) {
        enlist(frame.scene.cast, *icon); // Even while hidden, or a pause would cost a new atlas.
        if (button->isVisible()) {
            const QPointF middle = button->mapTo(&view, QRectF(button->rect()).center());
            frame.hud.add(Figure{.sprite = isShrunk ? &icon->back() : &icon->front(),
                                 .at = geometry.toField(middle),
                                 .opacity = button->iconOpacity()});
        }
    }
}

void PlayButtons::fitToView()
{
    Panel::fitToView();
    const FieldGeometry usual(size());
    const qreal extraWidth = FieldGeometry(size(), m_field).field().right() - usual.field().right();
    setGeometry(usual.toView(QRectF(530, 445, 104, 33)).translated(extraWidth, 0).toAlignedRect());
}

} // namespace ui
