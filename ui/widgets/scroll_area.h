#pragma once

#include <QScrollArea>

namespace ui {

class Box;

/// Makes an area see-through, gives it the game's scroll bar, and lets a finger drag it.
void styleScrolling(QAbstractScrollArea& area);
/// To be called again whenever the area's scale changes.
void scaleScrollBar(QAbstractScrollArea& area);

/// A column that scrolls. If it is too long and holds no control, it takes the focus and the arrow keys
/// itself.
class ScrollArea : public QScrollArea {
    Q_OBJECT

public:
    explicit ScrollArea(QWidget* parent);

    ui::Box& column() { return *m_column; }
    /// Scrolls to the control that has the focus, if that is in here.
    void showFocus();

protected:
    void changeEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    ui::Box* m_column; ///< Qualified, as QFrame has a Box too.
};

} // namespace ui
