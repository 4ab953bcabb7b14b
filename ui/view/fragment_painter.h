#pragma once

#include "ui/view/pose_cache.h"
#include "ui/view/sprite.h"

// The two things that a frame does most, each done in the way that costs the painter's engine least.

namespace ui {

/// Qt's software painter hands a blend of more rows to other threads, and waking them costs more than it
/// saves.
inline constexpr int tallestBlend = 90;

template <typename Visit>
void forEachStrip(const QRect& area, Visit visit)
{
    for (int top = area.top(); top <= area.bottom(); top += tallestBlend) {
        visit(area & QRect(area.left(), top, area.width(), tallestBlend));
    }
}

bool isSoftware(const QPainter& painter);

void drawFragments(QPainter& painter, const Fragments& fragments, const QPixmap& sheet, PoseCache& poses);

/// Blends a colour over an area.
void tint(QPainter& painter, const QRect& area, Colour colour);

} // namespace ui
