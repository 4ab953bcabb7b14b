#include "ui/modes/campaign/lessons.h"

#include "ui/text.h"

namespace ui::campaign {

using game::campaign::Lesson;

QString lessonText(Lesson lesson, const PictureContext& context, int player)
{
    const ControlNames& names = context.names;
    const auto name = [&](Control control) { return names.name(control, player); };
    switch (lesson) {
    case Lesson::Move:
        return (player == 0 ? Text::tr("Move with %1") : Text::tr("Player 2 moves with %1"))
            .arg(names.movement(player));
    case Lesson::Fire:
        return (player == 0 ? Text::tr("Hold %1 to shoot") : Text::tr("Player 2: %1"))
            .arg(name(Control::Fire));
    case Lesson::Focus:
        return (player == 0 ? Text::tr("Hold %1 to move slowly. Only your green core can be hit")
                            : Text::tr("Player 2: %1"))
            .arg(name(Control::Focus));
    case Lesson::Bomb:
        return (player == 0 ? Text::tr("%1 drops a bomb") : Text::tr("Player 2: %1"))
            .arg(name(Control::Bomb));
    case Lesson::Pickup:
        return player == 0 ? Text::tr("Catch the pick-up for a stronger weapon") : QString();
    case Lesson::FillMeter:
        return player == 0 ? Text::tr("Fly close to pigs and shots to fill the meter") : QString();
    case Lesson::SpendMeter:
        return (player == 0 ? Text::tr("%1 turns every shot into gold") : Text::tr("Player 2: %1"))
            .arg(name(Control::Special));
    case Lesson::None:
        break;
    }
    return {};
}

} // namespace ui::campaign
