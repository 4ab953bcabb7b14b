#include "ui/widgets/focus.h"

#include <QAbstractButton>
#include <QButtonGroup>
#include <QKeyEvent>

namespace ui {
namespace {

/// The child of `scope` that is `widget` or holds it.
const QWidget& branchOf(const QWidget& widget, const QWidget& scope)
{
    const QWidget* branch = &widget;
    while (branch->parentWidget() != &scope) {
        branch = branch->parentWidget();
    }
    return *branch;
}

/// Sideways moves stay in their row.
bool liesToward(const QRect& from, const QRect& to, QPoint direction)
{
    const bool sameRow = to.top() < from.bottom() && from.top() < to.bottom();
    return sameRow == (direction.y() == 0) && QPoint::dotProduct(to.center() - from.center(), direction) > 0;
}

int distance(const QWidget& from, const QWidget& to, QPoint direction)
{
    const auto middleOfSide = [](const QWidget& widget, QPoint side) {
        return widget.mapTo(widget.window(), widget.rect().center() + QPoint(side.x() * widget.width() / 2,
                                                                             side.y() * widget.height() / 2));
    };
    const QPoint way = middleOfSide(to, -direction) - middleOfSide(from, direction);
    constexpr int rowWeight = 40; // The next row comes before the same column.
    return std::abs(way.x()) + rowWeight * std::abs(way.y());
}

/// A group of buttons is entered at the one that is chosen.
QWidget* entranceTo(QWidget* control, const QWidget& from)
{
    const auto* button = qobject_cast<QAbstractButton*>(control);
    const QButtonGroup* group = button ? button->group() : nullptr;
    const bool entering = group && group->checkedButton() && !group->buttons().contains(&from);
    return entering ? group->checkedButton() : control;
}

} // namespace

bool isFromPad(const QKeyEvent& event)
{
    return !event.spontaneous();
}

QPoint directionOf(int key)
{
    return {static_cast<int>(key == Qt::Key_Right) - static_cast<int>(key == Qt::Key_Left),
            static_cast<int>(key == Qt::Key_Down) - static_cast<int>(key == Qt::Key_Up)};
}

QList<QWidget*> controlsIn(const QWidget& scope)
{
    QList<QWidget*> controls = scope.findChildren<QWidget*>();
    controls.removeIf([&scope](const QWidget* widget) {
        return !widget->isVisibleTo(&scope) || !widget->isEnabled() || widget->focusProxy() ||
               widget->focusPolicy() == Qt::NoFocus;
    });
    return controls;
}

QWidget* neighbour(const QWidget& page, const QWidget& from, QPoint direction)
{
    for (const QWidget* own = &from; page.isAncestorOf(own) && own != &page; own = own->parentWidget()) {
        const QWidget& scope = *own->parentWidget();
        QList<QWidget*> candidates = controlsIn(scope);
        candidates.removeIf([&](const QWidget* control) {
            return !liesToward(own->geometry(), branchOf(*control, scope).geometry(), direction);
        });
        if (!candidates.isEmpty()) {
            return entranceTo(
                std::ranges::min(candidates, {},
                                 [&](const QWidget* to) { return distance(from, *to, direction); }),
                from);
        }
    }
    return nullptr;
}

} // namespace ui
