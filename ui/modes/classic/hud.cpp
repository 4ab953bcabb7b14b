#include "ui/modes/classic/hud.h"

#include "ui/text.h"

namespace ui::classic {

Hud hudOf(const game::classic::Classic& game, const PictureContext& context)
{
    constexpr TextStyle figure{16, colour::white, true, Qt::AlignRight};
    constexpr TextStyle total{16, colour::yellow, true, Qt::AlignRight};
    constexpr TextStyle reminder{14, colour::pale, false, Qt::AlignLeft};

    const game::classic::Status status = game.status();
    Hud hud;
    hud.captions = {{Text::tr("Time: %1s").arg(status.seconds), {630, 18}, figure},
                    {Text::tr("Asteroids: %1").arg(status.kills), {630, 39}, figure},
                    {Text::tr("Points: %1").arg(game.result().score), {630, 60}, total}};
    if (context.prompts) {
        // A pad or a finger ends the game from the pause page.
        const Device device = context.names.latest;
        const bool pauses = device.isPad() || device.kind == Device::Kind::Touch;
        hud.captions.push_back({(pauses ? Text::tr("Press %1 to pause") : Text::tr("Press %1 to end"))
                                    .arg(context.names.name(Control::Leave)),
                                {10, 18},
                                reminder});
        hud.captions.push_back(
            {Text::tr("%1 to see the score").arg(context.names.name(Control::Score)), {10, 37}, reminder});
        hud.captions.push_back({Text::tr("Playing…"), {320, 464}, {16, colour::red, true}});
    }
    return hud;
}

} // namespace ui::classic
