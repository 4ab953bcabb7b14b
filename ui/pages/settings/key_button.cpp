#include "ui/pages/settings/key_button.h"

#include <QKeyEvent>
#include <QStyle>

namespace ui {

using namespace Qt::StringLiterals;

KeyButton::KeyButton(QWidget* parent) : QPushButton(parent)
{
    setCheckable(true);
    connect(this, &QPushButton::toggled, this, &KeyButton::refresh);
}

void KeyButton::showKey(Key key, bool clashes)
{
    m_key = key;
    m_clashes = clashes;
    refresh();
}

bool KeyButton::event(QEvent* event)
{
    if (event->type() == QEvent::FocusOut) {
        setChecked(false);
    }
    if (isChecked() && event->type() == QEvent::ShortcutOverride) {
        event->accept();
        return true;
    }
    if (event->type() == QEvent::KeyPress) {
        const auto& press = *static_cast<QKeyEvent*>(event);
        // A held key must neither bind itself nor start the wait again.
        if (press.isAutoRepeat()) {
            return true;
        }
        if (isChecked()) {
            setChecked(false);
            emit keyChosen(Key::of(press));
            return true;
        }
    }
    return QPushButton::event(event);
}

void KeyButton::refresh()
{
    setText(isChecked() ? tr("Press a key…") : m_key.name().replace(u'&', u"&&"_s));
    setIcon(m_clashes ? style()->standardIcon(QStyle::SP_MessageBoxWarning) : QIcon());
}

} // namespace ui
