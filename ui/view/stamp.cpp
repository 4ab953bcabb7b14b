#include "ui/view/stamp.h"

#include <QtMath>

namespace ui {
namespace {

/// In pixels. Anything thinner cannot be seen.
constexpr qreal thinnest = 0.1;

} // namespace

QRect coveredArea(const Fragment& fragment)
{
    QSizeF size = scaledSize(fragment);
    if (fragment.rotation != 0) {
        const qreal sine = std::abs(std::sin(qDegreesToRadians(fragment.rotation)));
        const qreal cosine = std::abs(std::cos(qDegreesToRadians(fragment.rotation)));
        size = {size.width() * cosine + size.height() * sine, size.width() * sine + size.height() * cosine};
    }
    return pixelsAround({fragment.x, fragment.y}, size);
}

void addStamp(Stamps& stamps, Stamp::Kind kind, const QPixmap& picture, const Fragment& fragment,
              const QRect& clip)
{
    const QSizeF size = scaledSize(fragment);
    if (fragment.opacity > 0 && size.width() > thinnest && size.height() > thinnest) {
        // A sprite may be painted from the pose of one that is slightly larger.
        const int slack = kind == Stamp::Kind::Backdrop || keepsItsPixels(fragment) ? 0 : 2;
        if (const QRect area = coveredArea(fragment).adjusted(-slack, -slack, slack, slack) & clip;
            !area.isEmpty()) {
            stamps.push_back({kind, area, 0, &picture, fragment, clip});
        }
    }
}

void addFill(Stamps& stamps, const QRect& area, Colour colour)
{
    if (!area.isEmpty() && qAlpha(colour) > 0) {
        stamps.push_back({.area = area, .colour = colour, .clip = area});
    }
}

} // namespace ui
