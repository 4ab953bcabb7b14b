#include "ui/pages/records/medal_picture.h"

#include "ui/view/art.h"
#include "ui/widgets/theme.h"

#include <QPainter>

namespace ui {

namespace {

constexpr std::array rosettes{"rosette-bronze"_art, "rosette-silver"_art, "rosette-gold"_art};
constexpr QSizeF rosetteShape{64, 72};

QRect centred(QSizeF size, QPointF middle)
{
    return {(middle - QPointF(size.width(), size.height()) / 2).toPoint(), size.toSize()};
}

QImage shadowOf(QImage image)
{
    QPainter painter(&image);
    painter.setCompositionMode(QPainter::CompositionMode_SourceAtop);
    painter.fillRect(image.rect(), QColor(34, 42, 92, 180));
    return image;
}

} // namespace

MedalPicture::MedalPicture(const MedalFace& face, QSizeF size, QWidget* parent)
    : Button(parent), m_emblem(face.emblem), m_emblemShape(shapeOf(face.emblem))
{
    setArt(rosettes.at(static_cast<int>(face.metal)));
    setSize(size).setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    setFocusPolicy(Qt::NoFocus);
    unsetCursor();
    setText(face.name);
}

void MedalPicture::setEarned(bool earned)
{
    m_earned = earned;
    update();
}

QRect MedalPicture::artArea() const
{
    return centred(rosetteShape.scaled(size(), Qt::KeepAspectRatio), QRectF(rect()).center());
}

QRect MedalPicture::emblemArea() const
{
    const QRectF rosette = artArea();
    const qreal side = rosette.width() * 0.64;
    return centred(m_emblemShape.scaled(side, side, Qt::KeepAspectRatio),
                   {rosette.center().x(), rosette.top() + rosette.width() / 2});
}

void MedalPicture::resizeEvent(QResizeEvent* event)
{
    Button::resizeEvent(event);
    m_emblem.prepare(*this, emblemArea().size());
}

void MedalPicture::paintEvent(QPaintEvent* /*event*/)
{
    const QImage emblem = m_emblem.image(*this, emblemArea().size());
    QPainter painter(this);
    painter.drawImage(artArea().topLeft(), m_earned ? art() : shadowOf(art()));
    painter.drawImage(emblemArea().topLeft(), m_earned ? emblem : shadowOf(emblem));
}

} // namespace ui
