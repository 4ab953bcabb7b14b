#include "ui/pages/settings/binding_button.h"

#include <QKeyEvent>

namespace ui {

BindingButton::BindingButton(Device::Kind kind, QWidget* parent) : Button(parent), m_kind(kind)
{
    setCheckable(true);
    setSize({140, 30});
    // Its text must not move the columns.
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

bool BindingButton::event(QEvent* event)
{
    if (event->type() == QEvent::FocusOut) {
        setChecked(false);
    }
    if (!isChecked()) {
        return Button::event(event);
    }
    if (const auto* press = DevicePressEvent::from(event); press && press->device().isPad()) {
        setChecked(false);
        if (press->device().kind == m_kind && !isDirection(press->button())) {
            emit padButtonChosen(press->button());
        }
    } else if (event->type() == QEvent::KeyPress) {
        // The key that chose this button may still be held.
        if (const auto& stroke = *static_cast<QKeyEvent*>(event); !stroke.isAutoRepeat()) {
            setChecked(false);
            if (m_kind == Device::Kind::Keyboard && stroke.key() != Qt::Key_Escape && stroke.key() != 0) {
                emit keyChosen(Key::of(stroke));
            }
        }
    } else if (event->type() != QEvent::ShortcutOverride) {
        return Button::event(event);
    }
    event->accept();
    return true;
}

} // namespace ui
