#pragma once

#include "game/core/input.h"
#include "ui/key_bindings.h"

#include <vector>

namespace app {

/// Which keys are down, and what that means at each keyboard place.
class Keyboard {
public:
    /// `keys` may change at any time.
    explicit Keyboard(const ui::KeyBindings& keys) : m_keys(keys) {}

    /// Whether both places are taken. If not, the first also has the lone player's keys.
    void setShared(bool shared) { m_shared = shared; }
    /// The place that a key is bound to, if any.
    std::optional<int> placeOf(ui::Key key) const;
    /// Whether a press in play is the game's, and so must not work a menu or shortcut.
    bool claims(ui::Key key, Qt::KeyboardModifiers modifiers) const;

    void press(ui::Key key);
    void release(ui::Key key);
    /// Holds the key of the last release() again, if it was held.
    void undoRelease();
    void releaseAll();
    /// Forgets all taps, and lets go of fire, bomb and special, so that the press that starts a game does not
    /// shoot.
    void forgetPresses();

    void addTo(game::Input& input, int place) const;
    /// Call it after each tick. Until then a tap counts as held, so that no short one is lost.
    void forgetTaps();

private:
    struct Stroke {
        ui::Key key;
        bool held = true;
        bool seen = false;
    };

    bool means(ui::Key key, ui::Action action, int place) const;
    bool isInUse(ui::Key key) const;

    const ui::KeyBindings& m_keys;
    std::vector<Stroke> m_strokes; ///< The latest last.
    std::optional<ui::Key> m_released;
    bool m_shared = false;
};

} // namespace app
