#pragma once

#include "ui/resource_names.h"

#include <QIcon>
#include <QImage>

namespace ui {

/// The resource that holds `ui/art/<name>.svg`.
QString artPath(Art name);

QImage transparentImage(QSize pixels);

/// The size of a drawing's view box.
QSizeF shapeOf(Art name);
/// A drawing, stretched over exactly so many pixels.
QImage rasterised(Art name, QSize pixels);

QIcon applicationIcon();

} // namespace ui
