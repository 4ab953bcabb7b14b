#pragma once

#include "ui/widgets/theme.h"

#include <QFont>

class QWidget;

namespace ui {

/// The game's typeface, whose digits are all of one width. `scale` is the pixels to a field unit.
QFont fontFor(const TextStyle& style, qreal scale);
/// For each ligature of the typeface, such as "fi", Qt 6.8 prints that a glyph failed to load.
void avoidLigatures(QFont& font);

/// Pixels to a field unit. A panel hands its scale down as its font, so a FontChange event is a new scale.
qreal unitOf(const QWidget& widget);
/// A length in field units, as pixels of `widget`.
int scaled(const QWidget& widget, qreal length);

} // namespace ui
