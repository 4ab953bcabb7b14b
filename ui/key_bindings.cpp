#include "ui/key_bindings.h"

#include "ui/text.h"

#include <QKeyEvent>

#include <algorithm>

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
    case 0:
        return u"—"_s;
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

// The second player's keys and a lone player's go by position, so that they keep their shape on AZERTY and
// other layouts.
KeyBindings::KeyBindings()
    : m_loneKeys{{{Qt::Key_W, 25},
                  {Qt::Key_S, 39},
                  {Qt::Key_A, 38},
                  {Qt::Key_D, 40},
                  {Qt::Key_Z, 52},
                  {Qt::Key_X, 53},
                  {},
                  {Qt::Key_C, 54}}}
{
    constexpr std::array<Key, actionCount> firstKeys{
        {{Qt::Key_Up},    {Qt::Key_Down},   {Qt::Key_Left},   {Qt::Key_Right}, {Qt::Key_Space},
         {Qt::Key_B},     {Qt::Key_Shift},  {Qt::Key_V},      {Qt::Key_W, 25}, {Qt::Key_S, 39},
         {Qt::Key_A, 38}, {Qt::Key_D, 40},  {Qt::Key_F, 41},  {Qt::Key_G, 42}, {Qt::Key_H, 43},
         {Qt::Key_J, 44}, {Qt::Key_Return}, {Qt::Key_Escape}, {Qt::Key_P},     {Qt::Key_M}}};
    for (int action = 0; action < actionCount; ++action) {
        m_keys[action].front() = firstKeys[action];
    }
}

void KeyBindings::relabel(const std::function<int(quint32)>& symbolAt)
{
    const auto relabelOne = [&](Key& key) {
        key.symbol = key.position != 0 ? symbolAt(key.position) : key.symbol;
    };
    std::ranges::for_each(m_loneKeys, relabelOne);
    for (auto& keys : m_keys) {
        std::ranges::for_each(keys, relabelOne);
    }
}

bool KeyBindings::isBound(Key key, Action action) const
{
    return key.isSameKey((*this)[action]) || key.isSameKey((*this)[KeySlot{action, true}]);
}

std::optional<KeySlot> KeyBindings::slotOf(Key key, std::optional<KeySlot> except) const
{
    for (int index = 0; index < 2 * actionCount; ++index) {
        const KeySlot slot{static_cast<Action>(index / 2), index % 2 == 1};
        if (slot != except && (*this)[slot].isSameKey(key)) {
            return slot;
        }
    }
    return std::nullopt;
}

bool KeyBindings::bind(KeySlot slot, Key key)
{
    const Key replaced = (*this)[slot];
    if (const auto holder = slotOf(key, slot)) {
        if (!replaced && !holder->second) {
            Key& spare = (*this)[KeySlot{holder->action, true}];
            if (!spare) {
                return false;
            }
            (*this)[*holder] = std::exchange(spare, {});
        } else {
            (*this)[*holder] = replaced;
        }
    }
    (*this)[slot] = key;
    return true;
}

Key KeyBindings::loneKey(Action action) const
{
    const Key key = m_loneKeys.at(static_cast<std::size_t>(action));
    for (int index = 0; index < actionCount; ++index) {
        const auto other = static_cast<Action>(index);
        if (other != forPlayer(action, 1) && isBound(key, other)) {
            return {};
        }
    }
    return key;
}

QString KeyBindings::movementName(int place) const
{
    QStringList names;
    for (const Action direction : {Action::Up, Action::Left, Action::Down, Action::Right}) {
        names << (*this)[forPlayer(direction, place)].name();
    }
    const QString joined = names.join(u' ');
    return joined == u"↑ ← ↓ →" ? Text::tr("ARROWS") : joined;
}

} // namespace ui
