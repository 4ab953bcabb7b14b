#pragma once

#include <functional>

class QPainter;
class QRect;
class QThreadPool;

namespace ui {

/// Calls `paint` once for each band of the view, with a painter that is clipped to it. A large view in
/// software has many, which `threads` share. Any other is a single band. A unit of `painter` must be a pixel.
void paintInBands(QPainter& painter, const QRect& view, QThreadPool& threads,
                  const std::function<void(QPainter&)>& paint);

} // namespace ui
