#include "ui/modes/league/setup_page.h"

namespace ui::league {

using game::Difficulty;

LeagueSetupPage::LeagueSetupPage(const SetupContext& context, QWidget* view)
    : SetupPage(
          context,
          [] {
              return tr("Rocket football. Drive, jump and fly the ball into the pig's goal. The first to "
                        "five wins.");
          },
          view)
{
    constexpr int secondPlayer = static_cast<int>(Difficulty::Hard) + 1;
    addChoice([] { return tr("Opponent"); },
              [] { return difficultyNames(Difficulty::Hard) << tr("Second player"); },
              context.setup.players > 1 ? secondPlayer : static_cast<int>(context.setup.difficulty),
              [](game::Setup& chosen, int index) {
                  chosen.players = index == secondPlayer ? 2 : 1;
                  chosen.difficulty =
                      index == secondPlayer ? Difficulty::Normal : static_cast<Difficulty>(index);
              });
    addLabel({206, 216, 380, 60}, {14, colour::cyan}, [this] {
        const QStringList rivals{tr("Slow to react, and never boosts."),
                                 tr("Boosts, aims, and guards its goal."),
                                 tr("Quick, accurate, and at home in the air.")};
        return this->setup().players > 1 ? tr("A friend drives the pig, with keys or a second gamepad.")
                                         : rivals.at(static_cast<int>(this->setup().difficulty));
    });
}

} // namespace ui::league
