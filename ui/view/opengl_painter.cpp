#include "ui/view/opengl_painter.h"

namespace ui {
namespace {

void paintBatch(QPainter& painter, const Stamp& style, const std::vector<Fragment>& fragments)
{
    painter.setClipRect(style.clip);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, style.kind != Stamp::Kind::Backdrop);
    painter.setCompositionMode(style.kind == Stamp::Kind::Light ? QPainter::CompositionMode_Plus
                                                                : QPainter::CompositionMode_SourceOver);
    if (style.kind == Stamp::Kind::Fill) {
        painter.fillRect(style.area, QColor::fromRgba(style.colour));
        return;
    }
    if (style.kind == Stamp::Kind::Backdrop) {
        // Unlike drawPixmapFragments(), this copes with a picture that is too large for a texture.
        painter.setOpacity(style.fragment.opacity);
        painter.drawPixmap(coveredArea(style.fragment), *style.picture);
        painter.setOpacity(1);
        return;
    }
    // Qt's OpenGL engine uploads fragments only when it turns to them from something else. Without this
    // reset, a batch that follows another is drawn with the corners of the first.
    painter.beginNativePainting();
    painter.endNativePainting();
    painter.drawPixmapFragments(fragments.data(), static_cast<int>(fragments.size()), *style.picture);
}

bool shareADrawCall(const Stamp& first, const Stamp& second)
{
    return first.isSprite() && first.picture == second.picture && first.kind == second.kind &&
           first.clip == second.clip;
}

} // namespace

void paintWithOpenGl(QPainter& painter, const Stamps& stamps)
{
    painter.save();
    std::vector<Fragment> batch;
    for (auto stamp = stamps.begin(); stamp != stamps.end(); ++stamp) {
        batch.push_back(stamp->fragment);
        if (stamp + 1 == stamps.end() || !shareADrawCall(*stamp, stamp[1])) {
            paintBatch(painter, *stamp, batch);
            batch.clear();
        }
    }
    painter.restore();
}

} // namespace ui
