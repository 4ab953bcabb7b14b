#include "ui/modes/help.h"

#include "ui/modes/mode_description.h"
#include "ui/text.h"

namespace ui {

HelpSection controlsSection(const ModeDescription& mode, const ControlNames& names,
                            const ControlsHelp& controls)
{
    const auto textFor = [&](Device device, int player) {
        return mode.controlsText(names.with(device, player), player);
    };
    QString keyboard = textFor({Device::Kind::Keyboard, 0}, 0);
    for (int player = 1; player < controls.keyboardPlayers; ++player) {
        keyboard +=
            u'\n' +
            Text::tr("Player %1: %2").arg(player + 1).arg(textFor({Device::Kind::Keyboard, player}, player));
    }
    return {Text::tr("Controls"),
            {{"device-keyboard"_art, Text::tr("Keyboard"), keyboard},
             {"device-gamepad"_art, Text::tr("Gamepad"), textFor({Device::Kind::Gamepad}, 0)},
             {"device-mouse"_art, Text::tr("Mouse"), controls.mouse},
             {"device-touch"_art, Text::tr("Touch"), controls.touch}}};
}

} // namespace ui
