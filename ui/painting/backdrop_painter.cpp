#include "ui/painting/backdrop_painter.h"

#include "ui/field_geometry.h"
#include "ui/painting/art.h"
#include "ui/theme.h"

#include <QPainter>
#include <QSvgRenderer>

namespace ui {
namespace {

/// A backdrop's drawing reaches past the field, and what lies there fills the bars beside it.
QImage rasterise(std::string_view name, QSize pixels)
{
    QImage image(pixels, QImage::Format_RGB32);
    image.fill(colour::ink);
    QPainter painter(&image);
    QSvgRenderer(artPath(name)).render(&painter, FieldGeometry(pixels).field());
    return image;
}

/// Where an image made for one view goes, for its field to cover another view's.
QRectF stretched(QSize made, QSize pixels)
{
    QRectF area({}, QSizeF(made) * FieldGeometry(pixels).scale() / FieldGeometry(made).scale());
    area.moveCenter(QRectF({}, pixels).center());
    return area;
}

} // namespace

void BackdropPainter::draw(QPainter& painter, QSize pixels, const game::Scene& scene)
{
    if (m_shown.name != scene.backdrop) {
        m_shown = m_next.name == scene.backdrop ? std::exchange(m_next, {})
                                                : Picture{scene.backdrop, rasterise(scene.backdrop, pixels)};
    }
    if (m_shown.image.size() != pixels) {
        painter.fillRect(QRect({}, pixels), QColor(colour::ink));
        painter.drawImage(stretched(m_shown.image.size(), pixels), m_shown.image);
        prepare(scene.backdrop, pixels);
        return;
    }
    painter.drawImage(0, 0, m_shown.image);

    if (scene.nextBackdrop.empty() || scene.nextBackdrop == scene.backdrop) {
        m_next = {};
    } else if (m_next.name != scene.nextBackdrop || m_next.image.size() != pixels) {
        prepare(scene.nextBackdrop, pixels);
    }
}

void BackdropPainter::prepare(std::string_view name, QSize pixels)
{
    if (std::exchange(m_preparing, true)) {
        return;
    }
    m_worker.start([this, name, pixels] {
        QMetaObject::invokeMethod(this, [this, picture = Picture{name, rasterise(name, pixels)}] {
            m_preparing = false;
            (picture.name == m_shown.name ? m_shown : m_next) = picture;
            emit sharpened();
        });
    });
}

} // namespace ui
