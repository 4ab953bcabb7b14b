#pragma once

#include "ui/widgets/box.h"

namespace ui {

/// A widget over the game view that takes its scale from the field, and hands it down to all within it.
class Panel : public QWidget {
    Q_OBJECT

public:
    explicit Panel(QWidget* view);

    /// Makes every widget ask again for its words and its value.
    void reword();

signals:
    void reworded();

protected:
    /// Runs `update` now, and again at each reword().
    void keepWorded(const std::function<void()>& update);
    /// Adds a box that covers the whole panel.
    Box& fillWith(Qt::Orientation orientation);
    /// Covers the view. Called whenever that changes size.
    virtual void fitToView();

    bool eventFilter(QObject* watched, QEvent* event) override;
    void changeEvent(QEvent* event) override;
};

/// The nearest widget of a class that is `widget` or holds it.
template <typename Widget>
Widget* enclosing(QWidget* widget)
{
    while (widget && !qobject_cast<Widget*>(widget)) {
        widget = widget->parentWidget();
    }
    return static_cast<Widget*>(widget);
}

} // namespace ui
