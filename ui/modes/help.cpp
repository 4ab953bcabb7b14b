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
    std::vector<HelpTopic> topics;
    topics.reserve(controls.keyboardPlayers);
    for (int player = 0; player < controls.keyboardPlayers; ++player) {
        topics.push_back(
            {"device-keyboard"_art,
             player == 0 ? Text::tr("Keyboard") : Text::tr("Keyboard, player %1").arg(player + 1),
             textFor({Device::Kind::Keyboard, player}, player)});
    }
    topics.push_back({"device-mouse"_art, Text::tr("Mouse"), controls.mouse});
    topics.push_back({"device-touch"_art, Text::tr("Touch"), controls.touch});
    topics.push_back({"device-gamepad"_art, Text::tr("Gamepad"), textFor({Device::Kind::Gamepad}, 0)});
    return {Text::tr("Controls"), topics};
}

} // namespace ui
