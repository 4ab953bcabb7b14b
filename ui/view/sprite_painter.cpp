#include "ui/view/sprite_painter.h"

#include "ui/view/art.h"

#include <QPainter>

namespace ui {
namespace {

constexpr int stepsPerScale = 20;
constexpr int stepsPerTurn = 72;
constexpr qreal degreesPerStep = 360.0 / stepsPerTurn;

// Small sprites come by the hundred, so each of their angles gets an image. Large ones are few, and are
// turned as they are drawn.
constexpr float largestPreturnedSize = 36;

constexpr qsizetype cacheBytesAtScaleOne = 4 << 20;

} // namespace

void SpritePainter::draw(QPainter& painter, const FieldGeometry& geometry, const Figure& figure)
{
    if (geometry.scale() != m_scale) {
        m_scale = geometry.scale();
        m_images.clear();
        m_images.setMaxCost(cacheBytesAtScaleOne * qRound(std::max(1.0, m_scale * m_scale)));
    }

    const game::Vec2 size = figure.sprite->size * figure.scale;
    const bool preturned =
        std::max(size.x, size.y) <= largestPreturnedSize || std::fmod(figure.degrees, 90.F) == 0;
    const int turnSteps = preturned ? qRound(figure.degrees / degreesPerStep) % stepsPerTurn : 0;
    const QImage& picture = image({figure.sprite, qRound(figure.scale * stepsPerScale),
                                   (turnSteps + stepsPerTurn) % stepsPerTurn, figure.mirrored});
    const QPointF centre = geometry.toView(figure.at);
    const QPointF half = QRectF(picture.rect()).center();

    painter.setOpacity(figure.opacity);
    if (preturned) {
        painter.drawImage((centre - half).toPoint(), picture);
    } else {
        const QTransform upright = painter.transform();
        painter.translate(centre);
        painter.rotate(figure.degrees);
        painter.drawImage(-half, picture);
        painter.setTransform(upright);
    }
    painter.setOpacity(1);
}

const QImage& SpritePainter::image(const Look& look)
{
    if (const QImage* known = m_images.object(look)) {
        return *known;
    }
    auto* fresh = new QImage(rasterise(look));
    // The cache would delete at once what costs more than it holds.
    m_images.insert(look, fresh, std::min(fresh->sizeInBytes(), m_images.maxCost()));
    return *fresh;
}

QImage SpritePainter::rasterise(const Look& look)
{
    const auto [drawing, isNew] = m_drawings.try_emplace(look.sprite->art.text());
    if (isNew) {
        drawing->second.load(artPath(look.sprite->art));
    }

    const QSizeF size =
        QSizeF(look.sprite->size.x, look.sprite->size.y) * m_scale * look.scaleSteps / stepsPerScale;
    const QRectF bounds({-size.width() / 2, -size.height() / 2}, size);
    const QTransform pose =
        QTransform().rotate(look.turnSteps * degreesPerStep).scale(look.mirrored ? -1 : 1, 1);
    // A clear border keeps the edges smooth when the image is turned.
    QImage picture = transparentImage(pose.mapRect(bounds).toAlignedRect().size() + QSize(2, 2));
    QPainter painter(&picture);
    painter.translate(QRectF(picture.rect()).center());
    painter.setTransform(pose, true);
    drawing->second.render(&painter, bounds);
    return picture;
}

} // namespace ui
