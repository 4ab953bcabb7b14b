#pragma once

#include "ui/resource_names.h"
#include "ui/view/field_geometry.h"
#include "ui/widgets/panel.h"

#include <QWidget>

#include <functional>
#include <optional>

class QLabel;

namespace ui {

class Button;

/// A widget over the game view. Its children are placed and sized in field units, so they scale with the
/// field.
class FieldPanel : public Panel {
    Q_OBJECT

public:
    /// Covers an area of the field, or else the whole view.
    explicit FieldPanel(QWidget* view, std::optional<QRectF> area = std::nullopt);

protected:
    /// Sets, or changes, where a child lies in the field.
    void place(QWidget* child, const QRectF& area, const TextStyle& style = buttonStyle);
    QLabel* addLabel(const QRectF& area, const TextStyle& style, Wording wording);
    Button* addButton(const QRectF& area, Wording wording);
    /// A button that shows a drawing and never takes the keyboard from the game.
    Button* addIconButton(const QRectF& area, Art art, Wording name);
    /// Paints a rounded plate behind the children.
    void addPlate(const QRectF& area, QRgb fill = colour::panel);

    void fitToView() override;
    void paintEvent(QPaintEvent* event) override;

private:
    struct Placement {
        QWidget* child;
        QRectF area;
        TextStyle style;
    };
    struct Plate {
        QRectF area;
        QRgb fill;
    };

    FieldGeometry field() const { return FieldGeometry(parentWidget()->size()); }
    void apply(const Placement& placement);

    std::optional<QRectF> m_area;
    std::vector<Placement> m_placements;
    std::vector<Plate> m_plates;
};

} // namespace ui
