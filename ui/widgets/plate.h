#pragma once

#include <QRectF>
#include <QRgb>

class QPainter;

// The surfaces that every widget is made of. Each just fills `area`, and `unit` is the pixels to a field
// unit.

namespace ui {

enum class KeyState : std::uint8_t { Resting, Hovered, Lit, Pressed, Disabled };

/// A flat, rounded and outlined shape.
void drawPlate(QPainter& painter, const QRectF& area, qreal unit, QRgb fill, QRgb edge);

/// What a group of widgets lies on: dark glass with a rim of light.
void drawGlass(QPainter& painter, const QRectF& area, qreal unit);

/// A key that stands out from the page. Sets the pen for text, and returns the top on which that goes.
QRectF drawKey(QPainter& painter, const QRectF& area, qreal unit, KeyState state);

/// A hollow in which something is typed or slid.
void drawWell(QPainter& painter, const QRectF& area, qreal unit);

} // namespace ui
