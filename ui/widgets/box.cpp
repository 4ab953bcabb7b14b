#include "ui/widgets/box.h"

#include "ui/widgets/illustration.h"
#include "ui/widgets/label.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/plate.h"
#include "ui/widgets/scroll_area.h"
#include "ui/widgets/table.h"
#include "ui/widgets/tabs.h"
#include "ui/widgets/typeface.h"

#include <QEvent>
#include <QPainter>

namespace ui {

Box::Box(Qt::Orientation orientation, QWidget* parent)
    : QWidget(parent),
      m_layout(new QBoxLayout(
          orientation == Qt::Horizontal ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom, this))
{
    rescale();
}

Box& Box::setFace(Face face)
{
    m_face = face;
    return face == Face::Glass ? setPadding(14, 12) : setPadding(10, 3);
}

Box& Box::setGap(qreal gap)
{
    m_gap = gap;
    rescale();
    return *this;
}

Box& Box::setPadding(qreal across, qreal down)
{
    m_padding = {across, down};
    rescale();
    return *this;
}

Box& Box::setWidth(qreal width)
{
    m_width = width;
    rescale();
    return *this;
}

void Box::clear()
{
    while (const std::unique_ptr<QLayoutItem> item{m_layout->takeAt(0)}) {
        // Later, as one of them may be the button that asked for this.
        if (QWidget* widget = item->widget()) {
            widget->hide();
            widget->deleteLater();
        }
    }
}

Box& Box::addScrolling(int stretch)
{
    return add(new ScrollArea(this), stretch).column();
}

Tabs& Box::addTabs(int stretch)
{
    return add(new Tabs(this), stretch);
}

Label& Box::addLabel(Wording text, const TextStyle& style, int stretch)
{
    Label& label = add(new Label(style, this), stretch);
    keepWorded(label, [&label, text = std::move(text)] { label.setText(text()); });
    return label;
}

Label& Box::addHeading(Wording text, const TextStyle& style)
{
    Label& heading = add(new Heading(style, this));
    keepWorded(heading, [&heading, text = std::move(text)] { heading.setText(text()); });
    return heading;
}

Box& Box::addFigure(Wording name, Wording figure)
{
    Box& row = addRow().setFace(Face::Strip).setPadding(8, 0);
    row.addLabel(std::move(name), noteStyle, 1);
    row.addLabel(std::move(figure), {16, colour::white, true, Qt::AlignRight}).setWordWrap(false);
    return row;
}

Illustration& Box::addPicture(Art art, QSizeF size)
{
    Illustration& picture = add(new Illustration(art, this, size), 0, Qt::AlignCenter);
    // In a column it shrinks to fit. In a row the text beside it wraps instead.
    const bool inRow = m_layout->direction() == QBoxLayout::LeftToRight;
    picture.setSizePolicy(inRow ? QSizePolicy::Fixed : QSizePolicy::Maximum, QSizePolicy::Maximum);
    return picture;
}

Table& Box::addTable(int stretch)
{
    Table& table = add(new Table(this), stretch);
    keepWorded(table, [&table] { table.refresh(); });
    return table;
}

void Box::keepWorded(QWidget& widget, const std::function<void()>& update)
{
    update();
    connect(enclosing<Panel>(&widget), &Panel::reworded, &widget, update);
}

void Box::explain(QWidget& control, Wording explanation)
{
    if (explanation) {
        keepWorded(control, [&control, explanation = std::move(explanation)] {
            control.setAccessibleDescription(explanation());
        });
    }
}

void Box::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::FontChange) {
        rescale();
    }
    QWidget::changeEvent(event);
}

void Box::paintEvent(QPaintEvent* /*event*/)
{
    constexpr QRgb band = 0x2A6F7BFF;
    if (m_face == Face::None) {
        return;
    }
    QPainter painter(this);
    if (m_face == Face::Glass) {
        drawGlass(painter, rect(), unitOf(*this));
    } else {
        drawPlate(painter, rect(), unitOf(*this), band, 0);
    }
}

void Box::rescale()
{
    const int across = scaled(*this, m_padding.width());
    const int down = scaled(*this, m_padding.height());
    m_layout->setContentsMargins(across, down, across, down);
    m_layout->setSpacing(scaled(*this, m_gap));
    if (m_width > 0) {
        setFixedWidth(scaled(*this, m_width));
    }
}

} // namespace ui
