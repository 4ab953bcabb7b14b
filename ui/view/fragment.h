#pragma once

#include <QPainter>

#include <vector>

namespace ui {

/// A part of a picture, with its place, size, angle and opacity on the screen.
using Fragment = QPainter::PixmapFragment;
using Fragments = std::vector<Fragment>;

inline bool keepsItsPixels(const Fragment& fragment)
{
    return fragment.rotation == 0 && fragment.scaleX == 1 && fragment.scaleY == 1;
}

inline QSizeF scaledSize(const Fragment& fragment)
{
    return {fragment.width * fragment.scaleX, fragment.height * fragment.scaleY};
}

/// The upright rectangle around it.
inline QRectF coveredArea(const Fragment& fragment)
{
    const QSizeF size = scaledSize(fragment);
    const QRectF upright({-size.width() / 2, -size.height() / 2}, size);
    return (fragment.rotation == 0 ? upright : QTransform().rotate(fragment.rotation).mapRect(upright))
        .translated(fragment.x, fragment.y);
}

} // namespace ui
