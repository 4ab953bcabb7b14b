#include "ui/pages/page.h"

#include "ui/key_bindings.h"
#include "ui/widgets/button.h"

#include <QKeyEvent>

namespace ui {
namespace {

QPoint directionOf(int key)
{
    return {static_cast<int>(key == Qt::Key_Right) - static_cast<int>(key == Qt::Key_Left),
            static_cast<int>(key == Qt::Key_Down) - static_cast<int>(key == Qt::Key_Up)};
}

/// How far `to` lies from `from` in a direction, if it lies there at all. Sideways moves stay in their row.
std::optional<int> distance(const QRect& from, const QRect& to, QPoint direction)
{
    const bool sameRow = to.top() < from.center().y() && from.center().y() < to.bottom();
    const QPoint way = to.center() - from.center();
    if (sameRow != (direction.y() == 0) || QPoint::dotProduct(way, direction) <= 0) {
        return std::nullopt;
    }
    constexpr int rowWeight = 20; // The next row comes before the same column.
    return std::abs(way.x()) + rowWeight * std::abs(way.y());
}

} // namespace

Page::Page(QWidget* view, Confirm confirm) : FieldPanel(view), m_confirm(confirm) {}

void Page::open()
{
    show();
    m_firstChoice->setFocus();
}

void Page::confirm()
{
    if (auto* button = qobject_cast<Button*>(focusWidget())) {
        button->click();
    }
}

void Page::keyPressEvent(QKeyEvent* event)
{
    if (event->isAutoRepeat()) {
        return;
    }
    const int key = Key::of(*event).symbol;
    if (key == Qt::Key_Return || (key == Qt::Key_Space && m_confirm == Confirm::EnterOrSpace)) {
        confirm();
    } else if (key == Qt::Key_Escape) {
        emit cancelled();
    } else {
        if (!directionOf(key).isNull()) {
            moveFocus(directionOf(key));
        }
        // The game's controls see it too: an arrow that is held as play starts must steer.
        event->ignore();
    }
}

void Page::moveFocus(QPoint direction)
{
    const QWidget* current = focusWidget();
    QWidget* nearest = nullptr;
    int least = std::numeric_limits<int>::max();
    const auto candidates = findChildren<QWidget*>(Qt::FindDirectChildrenOnly);
    for (QWidget* candidate : candidates) {
        if (!current || !candidate->isVisible() || !candidate->isEnabled() ||
            candidate->focusPolicy() == Qt::NoFocus) {
            continue;
        }
        if (const auto gap = distance(current->geometry(), candidate->geometry(), direction);
            gap && *gap < least) {
            least = *gap;
            nearest = candidate;
        }
    }
    if (nearest) {
        nearest->setFocus(Qt::TabFocusReason);
    }
}

} // namespace ui
