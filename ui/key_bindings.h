#pragma once

#include <QString>

#include <array>
#include <functional>
#include <optional>

class QKeyEvent;

namespace ui {

/// What a key can be bound to. Each player's actions stand together, in the same order.
enum class Action : std::uint8_t {
    Up,
    Down,
    Left,
    Right,
    Fire,
    Bomb,
    Focus,
    Special,
    Up2,
    Down2,
    Left2,
    Right2,
    Fire2,
    Bomb2,
    Focus2,
    Special2,
    Score,
    Leave,
    Pause,
    Mute,
};

/// How many can play on one keyboard.
inline constexpr int keyboardPlaces = 2;
inline constexpr int actionsPerPlayer = static_cast<int>(Action::Up2);
inline constexpr int actionCount = static_cast<int>(Action::Mute) + 1;

/// One of the first player's actions, as that of any player.
constexpr Action forPlayer(Action action, int player)
{
    return static_cast<Action>(static_cast<int>(action) + player * actionsPerPlayer);
}

struct Key {
    int symbol = 0;       ///< A Qt::Key, or 0 for no key.
    quint32 position = 0; ///< The XKB key code on every system, or 0 for a key known by its symbol alone.

    static Key of(const QKeyEvent& event);

    explicit operator bool() const { return symbol != 0; }

    /// By position where both have one, because Shift and Caps Lock change a key's symbol.
    bool isSameKey(Key other) const
    {
        return position != 0 && other.position != 0 ? position == other.position
                                                    : symbol != 0 && symbol == other.symbol;
    }

    /// As prompts show it: "SPACE", "ENTER", "W".
    QString name() const;

    friend bool operator==(Key, Key) = default;
};

/// Where a key can be bound: each action has a first key and may have a second.
struct KeySlot {
    Action action;
    bool second = false;

    friend bool operator==(KeySlot, KeySlot) = default;
};

class KeyBindings {
public:
    KeyBindings();

    Key& operator[](KeySlot slot) { return m_keys[static_cast<int>(slot.action)][slot.second ? 1 : 0]; }
    Key operator[](KeySlot slot) const { return m_keys[static_cast<int>(slot.action)][slot.second ? 1 : 0]; }
    Key& operator[](Action action) { return (*this)[KeySlot{action}]; }
    Key operator[](Action action) const { return (*this)[KeySlot{action}]; }

    /// Names the keys that go by position as a layout names them.
    void relabel(const std::function<int(quint32 position)>& symbolAt);

    bool isBound(Key key, Action action) const;
    /// The first slot but `except` that holds `key`.
    std::optional<KeySlot> slotOf(Key key, std::optional<KeySlot> except = {}) const;
    /// Swaps with the slot that had `key`. False, with no change, if that would leave an action with no key.
    bool bind(KeySlot slot, Key key);

    /// What a player who has the keyboard alone can also use for one of the first player's actions: W A S D,
    /// Z, X or C by position. No key if that one is bound to something else.
    Key loneKey(Action action) const;

    /// A keyboard place's four direction keys in a word or two: "ARROWS", "W A S D".
    QString movementName(int place) const;

    friend bool operator==(const KeyBindings&, const KeyBindings&) = default;

private:
    std::array<std::array<Key, 2>, actionCount> m_keys;
    std::array<Key, actionsPerPlayer> m_loneKeys;
};

} // namespace ui
