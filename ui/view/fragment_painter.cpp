#include "ui/view/fragment_painter.h"

#include "ui/view/strips.h"

#include <QPaintEngine>

namespace ui {
namespace {

void drawSmoothly(QPainter& painter, const Fragment& fragment, const QPixmap& pixmap, const QRect& area)
{
    painter.setOpacity(1);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    if (area.height() <= tallestBlend) {
        painter.drawPixmapFragments(&fragment, 1, pixmap);
    } else {
        forEachStrip(area, [&](const QRect& strip) {
            painter.save();
            painter.setClipRect(strip, Qt::IntersectClip);
            painter.drawPixmapFragments(&fragment, 1, pixmap);
            painter.restore();
        });
    }
    painter.setRenderHint(QPainter::SmoothPixmapTransform, false);
}

void drawInSoftware(QPainter& painter, const Fragments& fragments, const QPixmap& sheet, PoseCache& poses)
{
    // While smoothing is on, Qt takes its slow path even for pixels that are only copied.
    painter.setRenderHint(QPainter::SmoothPixmapTransform, false);
    const QRectF visible = painter.clipBoundingRect();
    const bool mayCopy = painter.compositionMode() == QPainter::CompositionMode_SourceOver;
    for (Fragment fragment : fragments) {
        QRectF area = coveredArea(fragment);
        if (!area.intersects(visible)) {
            continue;
        }
        const PosedSprite* pose = keepsItsPixels(fragment) ? nullptr : poses.find(fragment, sheet);
        if (pose) {
            area = QRect((QPointF(fragment.x, fragment.y) - pose->centre).toPoint(), pose->picture.size());
            fragment = Fragment::create(area.center(), pose->picture.rect(), 1, 1, 0, fragment.opacity);
        }
        const QPixmap& pixmap = pose ? pose->picture : sheet;
        if (mayCopy && keepsItsPixels(fragment)) {
            painter.setOpacity(fragment.opacity);
            painter.drawPixmap(area, pixmap,
                               {fragment.sourceLeft, fragment.sourceTop, fragment.width, fragment.height});
        } else {
            drawSmoothly(painter, fragment, pixmap, (area & visible).toAlignedRect());
        }
    }
    painter.setOpacity(1);
}

void drawWithOpenGl(QPainter& painter, const Fragments& fragments, const QPixmap& sheet)
{
    // Qt's OpenGL engine uploads fragments only when it turns to them from something else. Without this
    // reset, a batch that follows another is drawn with the corners of the first.
    painter.beginNativePainting();
    painter.endNativePainting();
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawPixmapFragments(fragments.data(), static_cast<int>(fragments.size()), sheet);
}

} // namespace

bool isSoftware(const QPainter& painter)
{
    return painter.paintEngine()->type() == QPaintEngine::Raster;
}

void drawFragments(QPainter& painter, const Fragments& fragments, const QPixmap& sheet, PoseCache& poses)
{
    // A sprite has a clear border, and smoothing that too would only cost time.
    painter.setRenderHint(QPainter::Antialiasing, false);
    if (isSoftware(painter)) {
        drawInSoftware(painter, fragments, sheet, poses);
    } else {
        drawWithOpenGl(painter, fragments, sheet);
    }
}

void tint(QPainter& painter, const QRect& area, Colour colour)
{
    const auto fill = [&](const QRect& part) { painter.fillRect(part, QColor::fromRgba(colour)); };
    if (isSoftware(painter)) {
        forEachStrip(area & painter.clipBoundingRect().toRect(), fill);
    } else {
        fill(area);
    }
}

} // namespace ui
