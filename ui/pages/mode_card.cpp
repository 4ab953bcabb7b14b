#include "ui/pages/mode_card.h"

#include "ui/modes/mode_description.h"
#include "ui/pages/mode_demo.h"
#include "ui/view/easing.h"

#include <QPainter>

namespace ui {
namespace {

constexpr QSize cardShape{132, 96};
/// A card that the focus only passes over starts no game.
constexpr float secondsBeforeDemo = 0.7F;
constexpr float fadeSeconds = 0.4F;

} // namespace

ModeCard::ModeCard(game::ModeId mode, QWidget* parent) : Button(parent), m_mode(mode)
{
    setArt(presentationOf(mode).card());
    setCheckable(true);
    setSize({100, 110}).setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
}

ModeCard::~ModeCard() = default;

void ModeCard::play(float seconds, float opacity)
{
    if (!isChecked() || opacity <= 0 || (m_demo && m_demo->over())) {
        rest();
        return;
    }
    m_secondsSelected += seconds;
    if (m_secondsSelected > secondsBeforeDemo) {
        if (!m_demo) {
            m_demo = std::make_unique<ModeDemo>(m_mode);
        }
        m_demo->advance(seconds);
        m_demoOpacity =
            opacity * progress(m_secondsSelected, secondsBeforeDemo, secondsBeforeDemo + fadeSeconds);
        update(opening().toAlignedRect());
    }
}

void ModeCard::rest()
{
    m_secondsSelected = 0;
    if (std::exchange(m_demo, {})) {
        update();
    }
}

QRectF ModeCard::opening() const
{
    return QRectF(rect()) - QMarginsF(6, 6, 6, 32) * unit();
}

QRect ModeCard::artArea() const
{
    QRect covering({}, cardShape.scaled(opening().toAlignedRect().size(), Qt::KeepAspectRatioByExpanding));
    covering.moveCenter(opening().center().toPoint());
    return covering;
}

void ModeCard::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    QRectF name = drawFace(painter);
    name.setTop(opening().bottom());
    painter.drawText(name, Qt::AlignCenter, text());

    // As a brush, the picture gets smooth round corners.
    painter.setPen(QPen(QColor(colour::ink), 1.5 * unit()));
    painter.setBrush(art());
    painter.setBrushOrigin(artArea().topLeft());
    painter.drawRoundedRect(opening(), 6 * unit(), 6 * unit());
    if (m_demo) {
        const QRect area = opening().toAlignedRect();
        QImage frame = m_demo->image(area.size() * devicePixelRatio());
        frame.setDevicePixelRatio(devicePixelRatio());
        painter.setOpacity(m_demoOpacity);
        painter.setBrush(frame);
        painter.setBrushOrigin(area.topLeft());
        painter.drawRoundedRect(opening(), 6 * unit(), 6 * unit());
    }
}

void ModeCard::focusInEvent(QFocusEvent* event)
{
    setChecked(true);
    Button::focusInEvent(event);
}

} // namespace ui
