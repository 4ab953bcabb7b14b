#pragma once

#include "ui/view/field_geometry.h"

class QPainter;

namespace ui {

/// Three layers of stars, of which the nearest has fallen `travel` field units.
void drawStars(QPainter& painter, const FieldGeometry& geometry, double travel);

} // namespace ui
