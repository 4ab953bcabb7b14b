#include "ui/key_bindings.h"

#include "ui/text.h"

#include <QKeyEvent>

namespace ui {

using namespace Qt::StringLiterals;

Key Key::of(const QKeyEvent& event)
{
    // The keypad's Enter counts as the main one.
    if (event.key() == Qt::Key_Enter || event.key() == Qt::Key_Return) {
        return {Qt::Key_Return};
    }
    return {event.key(), event.nativeScanCode()};
}

QString Key::name() const
{
    switch (symbol) {
    case Qt::Key_Space:
        return Text::tr("SPACE");
    case Qt::Key_Return:
        return Text::tr("ENTER");
    case Qt::Key_Escape:
        return Text::tr("ESC");
    case Qt::Key_Shift:
        return Text::tr("SHIFT");
    case Qt::Key_Control:
        return Text::tr("CTRL");
    case Qt::Key_Left:
        return u"←"_s;
    case Qt::Key_Up:
        return u"↑"_s;
    case Qt::Key_Right:
        return u"→"_s;
    case Qt::Key_Down:
        return u"↓"_s;
    default:
        // Qt has no printable name for dead keys, AltGr and the like.
        const QString known = QKeySequence(symbol).toString(QKeySequence::NativeText);
        return !known.isEmpty() && known.front().isPrint() ? known.toUpper()
                                                           : Text::tr("KEY %1").arg(position);
    }
}

// The second player's keys go by position (XKB key codes, on X11 and Wayland alike), so that they keep
// their shape on AZERTY and other layouts.
KeyBindings::KeyBindings()
    : m_keys{{{Qt::Key_Up},
              {Qt::Key_Down},
              {Qt::Key_Left},
              {Qt::Key_Right},
              {Qt::Key_Space},
              {Qt::Key_B},
              {Qt::Key_Shift},
              {Qt::Key_W, 25},
              {Qt::Key_S, 39},
              {Qt::Key_A, 38},
              {Qt::Key_D, 40},
              {Qt::Key_F, 41},
              {Qt::Key_G, 42},
              {Qt::Key_H, 43},
              {Qt::Key_Return},
              {Qt::Key_Escape},
              {Qt::Key_P},
              {Qt::Key_M}}}
{
}

std::optional<Action> KeyBindings::clash(Action action) const
{
    for (int index = 0; index < actionCount; ++index) {
        const auto other = static_cast<Action>(index);
        if (other != action && (*this)[other].isSameKey((*this)[action])) {
            return other;
        }
    }
    return std::nullopt;
}

QString KeyBindings::movementName(int player) const
{
    QStringList names;
    for (const Action direction : {Action::Up, Action::Left, Action::Down, Action::Right}) {
        names << (*this)[forPlayer(direction, player)].name();
    }
    const QString joined = names.join(u' ');
    return joined == u"↑ ← ↓ →" ? Text::tr("ARROWS") : joined;
}

} // namespace ui
