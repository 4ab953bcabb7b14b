#pragma once

#include "ui/view/sprite.h"

#include <QPainter>

#include <vector>

namespace ui {

/// A part of a picture, with its place, size, angle and opacity on the screen.
using Fragment = QPainter::PixmapFragment;

inline bool keepsItsPixels(const Fragment& fragment)
{
    return fragment.rotation == 0 && fragment.scaleX == 1 && fragment.scaleY == 1;
}

inline QSizeF scaledSize(const Fragment& fragment)
{
    return {fragment.width * fragment.scaleX, fragment.height * fragment.scaleY};
}

inline qint64 pixelsIn(const QRect& area)
{
    return qint64{area.width()} * area.height();
}

/// Unlike QRect::intersects() it is inline and has no branch, for it is asked thousands of times a frame.
inline bool overlap(const QRect& first, const QRect& second)
{
    return ((first.right() - second.left()) | (second.right() - first.left()) |
            (first.bottom() - second.top()) | (second.bottom() - first.top())) >= 0;
}

/// The pixels whose middles lie in a rectangle.
inline QRect pixelsAround(QPointF centre, QSizeF size)
{
    const QPointF half(size.width() / 2, size.height() / 2);
    return {(centre - half).toPoint(), (centre + half).toPoint() - QPoint(1, 1)};
}

/// The pixels in the upright rectangle around it.
QRect coveredArea(const Fragment& fragment);

/// One step in painting a frame, in pixels. Both renderers paint the same list of them.
struct Stamp {
    enum class Kind : std::uint8_t {
        Fill,     ///< Blends `colour` over the area.
        Backdrop, ///< A whole opaque picture, upright and never smoothed.
        Sprite,   ///< Scaled or turned, it loses half a pixel of its edge, which should be clear.
        Light,    ///< A sprite that adds to what lies behind it.
    };

    Kind kind = Kind::Fill;
    QRect area; ///< No pixel outside it changes.
    Colour colour = 0;
    const QPixmap* picture = nullptr;
    Fragment fragment{};
    QRect clip; ///< What `area` was cut down to.

    bool isSprite() const { return kind == Kind::Sprite || kind == Kind::Light; }
};

using Stamps = std::vector<Stamp>;

/// Leaves out a stamp that would change no pixel.
void addStamp(Stamps& stamps, Stamp::Kind kind, const QPixmap& picture, const Fragment& fragment,
              const QRect& clip);
void addFill(Stamps& stamps, const QRect& area, Colour colour);

} // namespace ui
