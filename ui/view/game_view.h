#pragma once

#include "ui/view/renderer.h"

#include <functional>

class QPainter;
class QWidget;

namespace ui {

using PaintFunction = std::function<void(QPainter&)>;

/// The widget that shows the game. `paint` must cover all of it but its margins, which are left to a page.
QWidget* makeGameView(Surface surface, PaintFunction paint, QWidget* parent);

} // namespace ui
