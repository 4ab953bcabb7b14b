#pragma once

#include "ui/view/field_geometry.h"
#include "ui/widgets/theme.h"

#include <QWidget>

#include <functional>
#include <optional>

class QLabel;

namespace ui {

class Button;

/// Text that is asked for again whenever the language, a key or a figure changes.
using Wording = std::function<QString()>;

/// A widget over the game view. Its children are placed and sized in field units, so they scale with the
/// field.
class FieldPanel : public QWidget {
    Q_OBJECT

public:
    /// Covers an area of the field, or else the whole view.
    explicit FieldPanel(QWidget* view, std::optional<QRectF> area = std::nullopt);

    void reword();

protected:
    /// Sets, or changes, where a child lies in the field.
    void place(QWidget* child, const QRectF& area, const TextStyle& style = buttonStyle);
    /// Runs `update` now, and again at each reword().
    void keepWorded(std::function<void()> update);
    QLabel* addLabel(const QRectF& area, const TextStyle& style, Wording wording);
    Button* addButton(const QRectF& area, Wording wording);
    /// A button that shows a drawing and never takes the keyboard from the game.
    Button* addIconButton(const QRectF& area, std::string_view art, Wording name);
    /// Paints a rounded plate behind the children.
    void addPlate(const QRectF& area, QRgb fill = colour::panel);

    bool eventFilter(QObject* watched, QEvent* event) override;
    void changeEvent(QEvent* event) override;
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
    void fitToView();
    void apply(const Placement& placement);

    std::optional<QRectF> m_area;
    std::vector<Placement> m_placements;
    std::vector<Plate> m_plates;
    std::vector<std::function<void()>> m_rewordings;
};

} // namespace ui
