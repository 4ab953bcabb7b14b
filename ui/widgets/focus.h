#pragma once

#include <QList>
#include <QPoint>

class QKeyEvent;
class QWidget;

// Where the arrow keys, and so a pad, take the focus.

namespace ui {

/// A pad's buttons reach the pages as key events that the program makes.
bool isFromPad(const QKeyEvent& event);

/// One step across or down for an arrow key, and no step for any other.
QPoint directionOf(int key);

/// All that can take the focus now, in reading order.
QList<QWidget*> controlsIn(const QWidget& scope);

/// The control that lies next from `from` in a direction, or null. The row or column that holds `from` is
/// searched first, and then ever larger ones up to `page`, so every control of a page can be reached.
QWidget* neighbour(const QWidget& page, const QWidget& from, QPoint direction);

} // namespace ui
