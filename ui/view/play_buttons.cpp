#include "ui/view/play_buttons.h"

#include "ui/view/field_geometry.h"
#include "ui/widgets/button.h"

namespace ui {
namespace {

/// A wide field is shown smaller in a narrow window. The larger sprite makes up for it, and stays sharp.
constexpr PlayButtons::Face faceOf(Art art)
{
    return {{art, {30, 30}}, {art, {37, 37}}};
}

constexpr auto specialFace = faceOf("button-special"_art);
constexpr auto scoreFace = faceOf("button-score"_art);
constexpr auto pauseFace = faceOf("button-pause"_art);

} // namespace

PlayButtons::PlayButtons(QWidget* view) : Panel(view)
{
    Box& row = fillWith(Qt::Horizontal).setGap(4);
    row.addStretch();
    const auto add = [&](const Face& face, Wording name, std::function<void()> press) {
        Button* button = &row.addIconButton(face.usual.art, std::move(name), std::move(press));
        m_faces.emplace_back(button, &face);
        return button;
    };
    m_special = add(
        specialFace, [] { return tr("Special"); }, [] {});
    connect(m_special, &Button::pressed, this, &PlayButtons::specialRequested);
    offerSpecial(false);
    add(
        scoreFace, [] { return tr("Score"); }, [this] { emit scoreRequested(); });
    add(
        pauseFace, [] { return tr("Pause"); }, [this] { emit pauseRequested(); });
    PlayButtons::fitToView();
    setUpdatesEnabled(false);
    hide();
}

void PlayButtons::offerSpecial(bool offered)
{
    m_special->setVisible(offered);
}

void PlayButtons::draw(Frame& frame)
{
    if (std::exchange(m_field, frame.scene.field) != m_field) {
        fitToView();
    }
    const QWidget& view = *parentWidget();
    const FieldGeometry geometry(view.size(), m_field);
    const bool isShrunk = FieldGeometry(view.size()).scale() > 1.15 * geometry.scale();
    for (const auto& [button, face] : m_faces) {
        if (button->isVisible()) {
            const Sprite& sprite = isShrunk ? face->large : face->usual;
            enlist(frame.scene.cast, sprite);
            frame.hud.add(
                Figure{.sprite = &sprite,
                       .at = geometry.toField(button->mapTo(&view, QRectF(button->rect()).center())),

                       .opacity = button->underMouse() ? 1 : 0.8F});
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
