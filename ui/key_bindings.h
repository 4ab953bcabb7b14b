#pragma once

#include <QString>

#include <array>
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
    Up2,
    Down2,
    Left2,
    Right2,
    Fire2,
    Bomb2,
    Focus2,
    Score,
    Leave,
    Pause,
    Mute,
};

inline constexpr int actionsPerPlayer = static_cast<int>(Action::Up2);
inline constexpr int actionCount = static_cast<int>(Action::Mute) + 1;

/// One of the first player's actions, as that of any player.
constexpr Action forPlayer(Action action, int player)
{
    return static_cast<Action>(static_cast<int>(action) + player * actionsPerPlayer);
}

struct Key {
    int symbol = 0;       ///< A Qt::Key.
    quint32 position = 0; ///< The native scan code, or 0 for a key that is known by its symbol alone.

    static Key of(const QKeyEvent& event);

    /// By position where both have one, because Shift and Caps Lock change a key's symbol.
    bool isSameKey(Key other) const
    {
        return position != 0 && other.position != 0 ? position == other.position : symbol == other.symbol;
    }

    /// As prompts show it: "SPACE", "ENTER", "W".
    QString name() const;

    friend bool operator==(Key, Key) = default;
};

class KeyBindings {
public:
    KeyBindings();

    Key& operator[](Action action) { return m_keys[static_cast<int>(action)]; }
    Key operator[](Action action) const { return m_keys[static_cast<int>(action)]; }

    /// Another action on the same key, if there is one.
    std::optional<Action> clash(Action action) const;
    /// A player's four direction keys in a word or two: "ARROWS", "W A S D".
    QString movementName(int player) const;

    friend bool operator==(const KeyBindings&, const KeyBindings&) = default;

private:
    std::array<Key, actionCount> m_keys;
};

} // namespace ui
