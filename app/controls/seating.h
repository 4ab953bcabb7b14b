#pragma once

#include "ui/device.h"

#include <vector>

namespace app {

/// Which device steers which player.
class Seating {
public:
    /// One device to a player, in order. With none, keyboard places and pads are dealt out by their numbers.
    void choose(std::vector<ui::Device> byPlayer) { m_chosen = std::move(byPlayer); }
    const std::vector<ui::Device>& chosen() const { return m_chosen; }
    void setPlayerCount(int players) { m_players = std::max(players, 1); }

    std::optional<int> playerOf(ui::Device device) const;

private:
    std::vector<ui::Device> m_chosen;
    int m_players = 1;
};

} // namespace app
