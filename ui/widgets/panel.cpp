#include "ui/widgets/panel.h"

#include "ui/view/field_geometry.h"
#include "ui/widgets/typeface.h"

#include <QEvent>

namespace ui {

Panel::Panel(QWidget* view) : QWidget(view)
{
    view->installEventFilter(this);
    Panel::fitToView();
}

void Panel::reword()
{
    emit reworded();
}

void Panel::keepWorded(const std::function<void()>& update)
{
    update();
    connect(this, &Panel::reworded, this, update);
}

Box& Panel::fillWith(Qt::Orientation orientation)
{
    auto* box = new Box(orientation, this);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSizeConstraint(QLayout::SetNoConstraint);
    layout->addWidget(box);
    return *box;
}

void Panel::fitToView()
{
    setFont(fontFor(buttonStyle, FieldGeometry(parentWidget()->size()).scale()));
    setGeometry(parentWidget()->rect());
}

bool Panel::eventFilter(QObject* watched, QEvent* event)
{
    if (watched == parent() && event->type() == QEvent::Resize) {
        fitToView();
    }
    return false;
}

void Panel::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::LanguageChange) {
        reword();
    }
    QWidget::changeEvent(event);
}

} // namespace ui
