#pragma once

#include "ui/widgets/box.h"

class QStackedWidget;
class QTabBar;

namespace ui {

/// A bar of tabs over a pane that shows one of them.
class Tabs : public Box {
    Q_OBJECT

public:
    explicit Tabs(QWidget* parent);

    /// Returns the tab's column, to be filled.
    Box& addTab(Wording title);
    void setTabVisible(int index, bool visible);
    int current() const;
    void setCurrent(int index);
    /// Goes to the next tab or the one before, round from the last to the first.
    void step(int direction);

signals:
    void currentChanged(int index);

private:
    QTabBar* m_bar;
    QStackedWidget* m_stack;
};

} // namespace ui
