#pragma once

#include "ui/view/atlas.h"
#include "ui/view/field_geometry.h"
#include "ui/view/lettering.h"

namespace ui {

/// A rectangle of pixels, outside which two frames look the same. None if they may differ anywhere.
std::optional<QRectF> changedArea(const Frame& before, const Frame& after, const FieldGeometry& geometry,
                                  const Atlas& atlas, const Lettering& lettering);

} // namespace ui
