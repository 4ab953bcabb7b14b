#include "ui/widgets/field_panel.h"

#include "ui/view/caption_painter.h"
#include "ui/widgets/button.h"

#include <QEvent>
#include <QLabel>
#include <QPainter>

namespace ui {

FieldPanel::FieldPanel(QWidget* view, std::optional<QRectF> area) : QWidget(view), m_area(area)
{
    view->installEventFilter(this);
    fitToView();
}

void FieldPanel::reword()
{
    for (const auto& update : m_rewordings) {
        update();
    }
}

void FieldPanel::place(QWidget* child, const QRectF& area, const TextStyle& style)
{
    std::erase_if(m_placements, [child](const Placement& placement) { return placement.child == child; });
    apply(m_placements.emplace_back(Placement{child, area, style}));
}

void FieldPanel::keepWorded(std::function<void()> update)
{
    m_rewordings.emplace_back(std::move(update))();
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

Button* FieldPanel::addIconButton(const QRectF& area, std::string_view art, Wording name)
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

bool FieldPanel::eventFilter(QObject* watched, QEvent* event)
{
    if (watched == parent() && event->type() == QEvent::Resize) {
        fitToView();
    }
    return false;
}

void FieldPanel::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::LanguageChange) {
        reword();
    }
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
    setGeometry(m_area ? field().toView(*m_area).toAlignedRect() : parentWidget()->rect());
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
