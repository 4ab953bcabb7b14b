#include "ui/view/artwork.h"

#include "ui/view/art.h"

#include <QWidget>
#include <QtConcurrentRun>

namespace ui {

void Artwork::prepare(const QWidget& widget, QSize area)
{
    const qreal pixelRatio = widget.devicePixelRatio();
    if (m_name.empty() || std::exchange(m_pixels, area * pixelRatio) == area * pixelRatio) {
        return;
    }
    m_image = QtConcurrent::run([name = m_name, pixels = m_pixels, pixelRatio] {
        QImage image = rasterised(name, pixels);
        image.setDevicePixelRatio(pixelRatio);
        return image;
    });
}

QImage Artwork::image(const QWidget& widget, QSize area)
{
    prepare(widget, area);
    return m_image.result();
}

} // namespace ui
