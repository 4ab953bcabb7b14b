#pragma once

#include "ui/view/sprite.h"

#include <QPainter>

#include <vector>

// The two things that a frame does most, each done in the way that costs the painter's engine least.

namespace ui {

/// Parts of one picture, each with its place on the screen.
using Fragments = std::vector<QPainter::PixmapFragment>;

void drawFragments(QPainter& painter, const Fragments& fragments, const QPixmap& pixmap);

/// Blends a colour over an area.
void tint(QPainter& painter, const QRect& area, Colour colour);

} // namespace ui
