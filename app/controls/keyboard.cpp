#include "app/controls/keyboard.h"

namespace app {
namespace {

using ui::Action;

bool contains(const std::vector<ui::Key>& keys, ui::Key wanted)
{
    return std::ranges::any_of(keys, [wanted](ui::Key key) { return key.isSameKey(wanted); });
}

} // namespace

void Keyboard::press(ui::Key key)
{
    for (auto* keys : {&m_held, &m_tapped}) {
        if (!contains(*keys, key)) {
            keys->push_back(key);
        }
    }
}

void Keyboard::release(ui::Key key)
{
    const bool wasHeld = std::erase_if(m_held, [key](ui::Key held) { return held.isSameKey(key); }) > 0;
    m_released = wasHeld ? std::optional(key) : std::nullopt;
}

void Keyboard::undoRelease()
{
    if (const auto key = std::exchange(m_released, std::nullopt)) {
        press(*key);
    }
}

void Keyboard::dropTriggers(const ui::KeyBindings& keys)
{
    settle();
    for (int player = 0; player < game::maxPlayers; ++player) {
        for (const Action action : {Action::Fire, Action::Bomb}) {
            release(keys[ui::forPlayer(action, player)]);
        }
    }
}

void Keyboard::addTo(game::Input& input, int player, const ui::KeyBindings& keys) const
{
    const auto down = [&](Action action) {
        const ui::Key key = keys[ui::forPlayer(action, player)];
        return contains(m_held, key) || contains(m_tapped, key);
    };
    const auto steer = [&](std::int8_t& axis, Action less, Action more) {
        if (down(less) != down(more)) {
            axis = down(more) ? game::Input::fullTilt : -game::Input::fullTilt;
        }
    };
    steer(input.moveX, Action::Left, Action::Right);
    steer(input.moveY, Action::Up, Action::Down);
    input.hold(game::Button::Jump, down(Action::Up));
    input.hold(game::Button::Fire, down(Action::Fire));
    input.hold(game::Button::Boost, down(Action::Fire));
    input.hold(game::Button::Bomb, down(Action::Bomb));
    input.hold(game::Button::Focus, down(Action::Focus));
}

} // namespace app
