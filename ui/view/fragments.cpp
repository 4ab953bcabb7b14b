#include "ui/view/fragments.h"

#include <QPaintEngine>

namespace ui {
namespace {

using Fragment = QPainter::PixmapFragment;

/// Qt's software painter hands a blend of more rows to other threads, and waking them costs more than it
/// saves.
constexpr int tallestBlend = 90;

bool isSoftware(const QPainter& painter)
{
    return painter.paintEngine()->type() == QPaintEngine::Raster;
}

/// Where a fragment lies before it is turned.
QRectF uprightArea(const Fragment& fragment)
{
    const QSizeF size(fragment.width * fragment.scaleX, fragment.height * fragment.scaleY);
    return {{fragment.x - size.width() / 2, fragment.y - size.height() / 2}, size};
}

QRect coveredArea(const Fragment& fragment)
{
    const QRectF upright = uprightArea(fragment);
    const QTransform pose = QTransform::fromTranslate(fragment.x, fragment.y).rotate(fragment.rotation);
    return pose.mapRect(upright.translated(-upright.center())).toAlignedRect();
}

void drawInStrips(QPainter& painter, const Fragment& fragment, const QPixmap& pixmap)
{
    const QRect area = coveredArea(fragment);
    if (area.height() <= tallestBlend) {
        painter.drawPixmapFragments(&fragment, 1, pixmap);
        return;
    }
    for (int top = area.top(); top <= area.bottom(); top += tallestBlend) {
        painter.save();
        painter.setClipRect(area & QRect(area.left(), top, area.width(), tallestBlend), Qt::IntersectClip);
        painter.drawPixmapFragments(&fragment, 1, pixmap);
        painter.restore();
    }
}

void drawInSoftware(QPainter& painter, const Fragments& fragments, const QPixmap& pixmap)
{
    const bool blendsAsUsual = painter.compositionMode() == QPainter::CompositionMode_SourceOver;
    for (const Fragment& fragment : fragments) {
        const bool isCopy =
            blendsAsUsual && fragment.rotation == 0 && fragment.scaleX == 1 && fragment.scaleY == 1;
        // While smoothing is on, Qt takes its slow path even for pixels that are only copied.
        painter.setRenderHint(QPainter::SmoothPixmapTransform, !isCopy);
        painter.setOpacity(isCopy ? fragment.opacity : 1);
        if (isCopy) {
            painter.drawPixmap(uprightArea(fragment), pixmap,
                               {fragment.sourceLeft, fragment.sourceTop, fragment.width, fragment.height});
        } else {
            drawInStrips(painter, fragment, pixmap);
        }
    }
    painter.setOpacity(1);
}

} // namespace

void drawFragments(QPainter& painter, const Fragments& fragments, const QPixmap& pixmap)
{
    // A sprite has a clear border, and smoothing that too would only cost time.
    painter.setRenderHint(QPainter::Antialiasing, false);
    if (isSoftware(painter)) {
        drawInSoftware(painter, fragments, pixmap);
        return;
    }
    // Qt's OpenGL engine uploads fragments only when it turns to them from something else. Without this
    // reset, a batch that follows another is drawn with the corners of the first.
    painter.beginNativePainting();
    painter.endNativePainting();
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawPixmapFragments(fragments.data(), static_cast<int>(fragments.size()), pixmap);
}

void tint(QPainter& painter, const QRect& area, Colour colour)
{
    const int stripHeight = isSoftware(painter) ? tallestBlend : area.height();
    for (int top = area.top(); top <= area.bottom(); top += stripHeight) {
        painter.fillRect(area & QRect(area.left(), top, area.width(), stripHeight), QColor::fromRgba(colour));
    }
}

} // namespace ui
