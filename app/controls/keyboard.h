#pragma once

#include "game/core/input.h"
#include "ui/key_bindings.h"

#include <vector>

namespace app {

/// Which keys are down, and what that means for each player.
class Keyboard {
public:
    void press(ui::Key key);
    void release(ui::Key key);
    /// Holds the key of the last release() again, if it was held.
    void undoRelease();
    void releaseAll() { m_held.clear(); }
    /// Forgets old taps, and fire and bomb even if they are down: what starts a game must not also shoot.
    void dropTriggers(const ui::KeyBindings& keys);

    void addTo(game::Input& input, int player, const ui::KeyBindings& keys) const;
    /// A tick has seen the keys. Until then, even one that has been let go counts.
    void settle() { m_tapped.clear(); }

private:
    std::vector<ui::Key> m_held;
    std::vector<ui::Key> m_tapped;
    std::optional<ui::Key> m_released;
};

} // namespace app
