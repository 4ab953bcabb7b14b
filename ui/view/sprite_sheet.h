#pragma once

#include "ui/view/sprite.h"

#include <QHash>
#include <QImage>

namespace ui {

/// Sprites, rasterised side by side in one image.
struct SpriteSheet {
    struct Cell {
        QRect pixels;
        QPoint corner; ///< Where its top left lies, in pixels from the sprite's centre.
    };

    qreal scale = 0; ///< Pixels to a field unit.
    QImage image;
    QHash<const Sprite*, Cell> cells;
};

/// What `previous` holds at this scale is copied from it. Any thread may call this.
SpriteSheet makeSheet(const Cast& cast, qreal scale, const SpriteSheet& previous);

} // namespace ui
