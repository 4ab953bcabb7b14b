#pragma once

#include <QIcon>
#include <QImage>

#include <string_view>

namespace ui {

/// The resource that holds `ui/art/<name>.svg`.
QString artPath(std::string_view name);

QImage transparentImage(QSize pixels);

/// A drawing, stretched over exactly so many pixels.
QImage rasterised(std::string_view name, QSize pixels);

QIcon applicationIcon();

} // namespace ui
