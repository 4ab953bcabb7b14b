#pragma once

#include "ui/view/stamp.h"

namespace ui {

/// Neighbours of one kind, picture and clip share a draw call. A unit of `painter` must be a pixel.
void paintWithOpenGl(QPainter& painter, const Stamps& stamps);

} // namespace ui
