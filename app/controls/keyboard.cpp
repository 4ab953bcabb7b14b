#include "app/controls/keyboard.h"

namespace app {

using ui::Action;

std::optional<int> Keyboard::placeOf(ui::Key key) const
{
    for (int index = 0; index < ui::keyboardPlaces * ui::actionsPerPlayer; ++index) {
        const int place = index / ui::actionsPerPlayer;
        if (means(key, static_cast<Action>(index % ui::actionsPerPlayer), place)) {
            return place;
        }
    }
    return std::nullopt;
}

bool Keyboard::claims(ui::Key key, Qt::KeyboardModifiers modifiers) const
{
    // While Ctrl is someone's fire key, no other key that goes down with it is a shortcut.
    for (const auto& [modifier, symbol] :
         {std::pair(Qt::ControlModifier, Qt::Key_Control), {Qt::AltModifier, Qt::Key_Alt}}) {
        if (modifiers.testFlag(modifier) && isInUse({symbol})) {
            return true;
        }
    }
    const bool togglesFullScreen = key.symbol == Qt::Key_Return && modifiers.testFlag(Qt::AltModifier);
    return isInUse(key) && !togglesFullScreen;
}

void Keyboard::press(ui::Key key)
{
    std::erase_if(m_strokes, [key](const Stroke& stroke) { return stroke.key.isSameKey(key); });
    m_strokes.push_back({key});
}

void Keyboard::release(ui::Key key)
{
    m_released.reset();
    for (Stroke& stroke : m_strokes) {
        if (stroke.key.isSameKey(key) && std::exchange(stroke.held, false)) {
            m_released = stroke.key;
        }
    }
    std::erase_if(m_strokes, [](const Stroke& stroke) { return stroke.seen && !stroke.held; });
}

void Keyboard::undoRelease()
{
    if (const auto key = std::exchange(m_released, std::nullopt)) {
        press(*key);
    }
}

void Keyboard::releaseAll()
{
    m_strokes.clear();
}

void Keyboard::forgetPresses()
{
    forgetTaps();
    for (int place = 0; place < ui::keyboardPlaces; ++place) {
        for (const Action action : {Action::Fire, Action::Bomb, Action::Special}) {
            std::erase_if(m_strokes, [&](const Stroke& stroke) { return means(stroke.key, action, place); });
        }
    }
}

void Keyboard::addTo(game::Input& input, int place) const
{
    // In the order of pressing, so that the later of two opposite keys wins.
    for (const Stroke& stroke : m_strokes) {
        const auto is = [&](Action action) { return means(stroke.key, action, place); };
        const auto steer = [&](std::int8_t& axis, Action less, Action more) {
            if (is(less) || is(more)) {
                axis = is(more) ? game::Input::fullTilt : -game::Input::fullTilt;
            }
        };
        steer(input.moveX, Action::Left, Action::Right);
        steer(input.moveY, Action::Up, Action::Down);
        input.hold(game::InputButton::Jump, is(Action::Up));
        input.hold(game::InputButton::Fire, is(Action::Fire));
        input.hold(game::InputButton::Boost, is(Action::Fire));
        input.hold(game::InputButton::Bomb, is(Action::Bomb));
        input.hold(game::InputButton::Focus, is(Action::Focus));
        input.hold(game::InputButton::Special, is(Action::Special));
    }
}

void Keyboard::forgetTaps()
{
    std::erase_if(m_strokes, [](const Stroke& stroke) { return !stroke.held; });
    for (Stroke& stroke : m_strokes) {
        stroke.seen = true;
    }
}

bool Keyboard::means(ui::Key key, Action action, int place) const
{
    return m_keys.isBound(key, ui::forPlayer(action, place)) ||
           (place == 0 && !m_shared && key.isSameKey(m_keys.loneKey(action)));
}

/// A lone player's extra keys do not count. On AZERTY one of them is Q, which would then block Ctrl+Q.
bool Keyboard::isInUse(ui::Key key) const
{
    for (int index = 0; index < ui::actionCount; ++index) {
        const bool isSecondPlace = index / ui::actionsPerPlayer == 1;
        if ((m_shared || !isSecondPlace) && m_keys.isBound(key, static_cast<Action>(index))) {
            return true;
        }
    }
    return false;
}

} // namespace app
