#include "ui/control_names.h"

#include "ui/text.h"

namespace ui {
namespace {

using namespace Qt::StringLiterals;

QString keyName(const KeyBindings& keys, Control control, int place)
{
    if (control == Control::Confirm) {
        return Key{Qt::Key_Return}.name();
    }
    // In the order of Control.
    constexpr std::array actions{Action::Fire,    Action::Bomb,  Action::Focus, Action::Up,   Action::Fire,
                                 Action::Special, Action::Score, Action::Pause, Action::Leave};
    const Action action = actions.at(static_cast<std::size_t>(control));
    return keys[action < Action::Score ? forPlayer(action, place) : action].name();
}

QString padName(const PadBindings& pad, Control control, bool joystick)
{
    if (control == Control::Confirm) {
        return nameOf(joystick ? numberedButton(1) : PadButton::A);
    }
    return nameOf(pad[{control == Control::Leave ? Control::Pause : control,
                       joystick ? PadColumn::Joystick : PadColumn::First}]);
}

std::optional<QString> pointerName(Control control, bool touch)
{
    switch (control) {
    case Control::Fire:
    case Control::Boost:
        return touch ? Text::tr("SECOND FINGER") : Text::tr("RIGHT BUTTON");
    case Control::Bomb:
        return touch ? Text::tr("THIRD FINGER") : Text::tr("MIDDLE BUTTON");
    case Control::Jump:
        return touch ? Text::tr("TOUCH ABOVE") : Text::tr("POINT ABOVE");
    case Control::Special:
        return touch ? u"◆"_s : Text::tr("WHEEL");
    case Control::Score:
        return touch ? std::optional(u"★"_s) : std::nullopt;
    case Control::Pause:
    case Control::Leave:
        return touch ? std::optional(u"II"_s) : std::nullopt;
    default:
        return std::nullopt;
    }
}

} // namespace

QString ControlNames::name(Control control, int player) const
{
    const Device device = control >= Control::Score ? latest : lastUsed.at(player);
    if (device.isPad()) {
        return padName(pad, control, device.kind == Kind::Joystick);
    }
    const QString key = keyName(keys, control, device.index);
    return device.kind == Kind::Keyboard ? key
                                         : pointerName(control, device.kind == Kind::Touch).value_or(key);
}

QString ControlNames::movement(int player) const
{
    switch (const Device device = lastUsed.at(player); device.kind) {
    case Kind::Keyboard:
        return keys.movementName(device.index);
    case Kind::Mouse:
        return Text::tr("LEFT BUTTON");
    case Kind::Touch:
        return Text::tr("ONE FINGER");
    default:
        return Text::tr("STICK");
    }
}

QString ControlNames::sideways(int player) const
{
    const Device device = lastUsed.at(player);
    if (device.kind != Kind::Keyboard) {
        return movement(player);
    }
    return keys[forPlayer(Action::Left, device.index)].name() + u' ' +
           keys[forPlayer(Action::Right, device.index)].name();
}

ControlNames ControlNames::with(Device device, int player) const
{
    ControlNames names = *this;
    names.latest = names.lastUsed.at(player) = device;
    return names;
}

} // namespace ui
