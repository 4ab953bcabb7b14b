#pragma once

#include "ui/widgets/field_panel.h"

namespace ui {

/// A panel that fills the view and takes the keyboard. Arrows move the focus, and ENTER presses what has it.
class Page : public FieldPanel {
    Q_OBJECT

public:
    /// Shows the page, with the focus on its first choice.
    void open();

signals:
    /// ESC was pressed.
    void cancelled();

protected:
    /// Pages that interrupt play ignore SPACE, which the player may still be hammering.
    enum class Confirm : std::uint8_t { EnterOrSpace, EnterOnly };

    Page(QWidget* view, Confirm confirm);

    void setFirstChoice(QWidget* widget) { m_firstChoice = widget; }
    /// Presses the button that has the focus.
    virtual void confirm();

    void keyPressEvent(QKeyEvent* event) override;

private:
    void moveFocus(QPoint direction);

    Confirm m_confirm;
    QWidget* m_firstChoice = this;
};

} // namespace ui
