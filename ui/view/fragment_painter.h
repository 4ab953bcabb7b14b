#pragma once

#include "ui/view/pose_cache.h"
#include "ui/view/sprite.h"

// The two things that a frame does most, each done in the way that costs the painter's engine least.

namespace ui {

bool isSoftware(const QPainter& painter);

void drawFragments(QPainter& painter, const Fragments& fragments, const QPixmap& sheet, PoseCache& poses);

/// Blends a colour over an area.
void tint(QPainter& painter, const QRect& area, Colour colour);

} // namespace ui
