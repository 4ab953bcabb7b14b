#include "ui/widgets/field_panel.h"

#include "ui/widgets/button.h"
#include "ui/widgets/typeface.h"

#include <QEvent>
#include <QLabel>
#include <QPainter>

namespace ui {

FieldPanel::FieldPanel(QWidget* view, std::optional<QRectF> area) : Panel(view), m_area(area)
{
    FieldPanel::fitToView();
}

void FieldPanel::place(QWidget* child, const QRectF& area, const TextStyle& style)
{
    std::erase_if(m_placements, [child](const Placement& placement) { return placement.child == child; });
    apply(m_placements.emplace_back(Placement{child, area, style}));
}

QLabel* FieldPanel::addLabel(const QRectF& area, const TextStyle& style, Wording wording)
{
    auto* label = new QLabel(this);
    label->setTextFormat(Qt::PlainText);
    label->setAlignment(style.align | Qt::AlignVCenter);
    label->setWordWrap(true);
    label->setIndent(2); // A J reaches to the left of where it starts.
    QPalette colours;
    colours.setColor(QPalette::WindowText, style.colour);
    label->setPalette(colours);
    place(label, area, style);
    keepWorded([label, wording = std::move(wording)] { label->setText(wording()); });
    return label;
}

Button* FieldPanel::addButton(const QRectF& area, Wording wording)
{
    auto* button = new Button(this);
    place(button, area);
    keepWorded([button, wording = std::move(wording)] { button->setText(wording()); });
    return button;
}

Button* FieldPanel::addIconButton(const QRectF& area, Art art, Wording name)
{
    Button* button = addButton(area, std::move(name));
    button->setArt(art);
    button->setFocusPolicy(Qt::NoFocus);
    return button;
}

void FieldPanel::addPlate(const QRectF& area, QRgb fill)
{
    m_plates.push_back({area, fill});
}

void FieldPanel::paintEvent(QPaintEvent* /*event*/)
{
    for (const Plate& plate : m_plates) {
        QPainter painter(this);
        drawPlate(painter, field().toView(plate.area).translated(-pos()), field().scale(), plate.fill,
                  colour::edge);
    }
}

void FieldPanel::fitToView()
{
    Panel::fitToView();
    if (m_area) {
        setGeometry(field().toView(*m_area).toAlignedRect());
    }
    for (const Placement& placement : m_placements) {
        apply(placement);
    }
}

void FieldPanel::apply(const Placement& placement)
{
    // The font comes first, because a button takes its scale from it.
    placement.child->setFont(fontFor(placement.style, field().scale()));
    placement.child->setGeometry(field().toView(placement.area).toRect().translated(-pos()));
}

} // namespace ui
