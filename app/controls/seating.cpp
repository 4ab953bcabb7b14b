#include "app/controls/seating.h"

#include "ui/key_bindings.h"

namespace app {

std::optional<int> Seating::playerOf(ui::Device device) const
{
    const auto ifPlaying = [this](int player) {
        return player < m_players ? std::optional(player) : std::nullopt;
    };
    if (const auto seat = std::ranges::find(m_chosen, device); seat != m_chosen.end()) {
        return ifPlaying(static_cast<int>(seat - m_chosen.begin()));
    }
    const bool isKeyboard = device.kind == ui::Device::Kind::Keyboard;
    if (!isKeyboard && !device.isPad()) {
        return 0;
    }
    // A lone player may pick up anything.
    if (!m_chosen.empty() && m_players > 1) {
        return std::nullopt;
    }
    if (isKeyboard) {
        return ifPlaying(device.index);
    }
    // Those for whom the keyboard has no place get the first pads.
    return (device.index + (m_players > ui::keyboardPlaces ? ui::keyboardPlaces : 0)) % m_players;
}

} // namespace app
