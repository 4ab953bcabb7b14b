#pragma once

#include "ui/resource_names.h"

#include <QIcon>
#include <QImage>
#include <QPixmap>

namespace ui {

/// The resource that holds `ui/art/<name>.svg`.
QString artPath(Art name);

QImage transparentImage(QSize pixels);
/// It shares the image's pixels. Qt's own choice of format may be one that the software painter cannot read.
QPixmap pixmapOf(QImage image);

/// The size of a drawing's view box.
QSizeF shapeOf(Art name);
/// A drawing, stretched over exactly so many pixels.
QImage rasterised(Art name, QSize pixels);

QIcon applicationIcon();

} // namespace ui
