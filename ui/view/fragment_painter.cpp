#include "ui/view/fragment_painter.h"

#include <QPaintEngine>

namespace ui {
namespace {

/// Qt's software painter hands a blend of more rows to other threads, and waking them costs more than it
/// saves.
constexpr int tallestBlend = 90;

bool isSoftware(const QPainter& painter)
{
    return painter.paintEngine()->type() == QPaintEngine::Raster;
}

void drawInStrips(QPainter& painter, const Fragment& fragment, const QPixmap& pixmap, const QRect& area)
{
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

void drawInSoftware(QPainter& painter, const Fragment& fragment, const QPixmap& pixmap, const QRect& visible)
{
    const QRectF area = coveredArea(fragment);
    const bool isCopy =
        keepsItsPixels(fragment) && painter.compositionMode() == QPainter::CompositionMode_SourceOver;
    // While smoothing is on, Qt takes its slow path even for pixels that are only copied.
    painter.setRenderHint(QPainter::SmoothPixmapTransform, !isCopy);
    painter.setOpacity(isCopy ? fragment.opacity : 1);
    if (isCopy) {
        painter.drawPixmap(area, pixmap,
                           {fragment.sourceLeft, fragment.sourceTop, fragment.width, fragment.height});
    } else {
        drawInStrips(painter, fragment, pixmap, area.toAlignedRect() & visible);
    }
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

void drawFragments(QPainter& painter, const Fragments& fragments, const QPixmap& sheet, PoseCache& poses)
{
    // A sprite has a clear border, and smoothing that too would only cost time.
    painter.setRenderHint(QPainter::Antialiasing, false);
    if (!isSoftware(painter)) {
        drawWithOpenGl(painter, fragments, sheet);
        return;
    }
    const QRect visible = painter.clipBoundingRect().toRect();
    for (const Fragment& fragment : fragments) {
        if (const QPixmap* posed = keepsItsPixels(fragment) ? nullptr : poses.find(fragment, sheet)) {
            const QPoint centre = QPointF(fragment.x, fragment.y).toPoint();
            drawInSoftware(painter, Fragment::create(centre, posed->rect(), 1, 1, 0, fragment.opacity),
                           *posed, visible);
        } else {
            drawInSoftware(painter, fragment, sheet, visible);
        }
    }
    painter.setOpacity(1);
}

void tint(QPainter& painter, const QRect& area, Colour colour)
{
    const int stripHeight = isSoftware(painter) ? tallestBlend : area.height();
    for (int top = area.top(); top <= area.bottom(); top += stripHeight) {
        painter.fillRect(area & QRect(area.left(), top, area.width(), stripHeight), QColor::fromRgba(colour));
    }
}

} // namespace ui
