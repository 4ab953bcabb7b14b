#include "ui/modes/league/setup_page.h"

namespace ui::league {
namespace {

using game::Difficulty;
using game::Setup;

constexpr int secondPlayer = static_cast<int>(Difficulty::Hard) + 1;

} // namespace

LeagueSetupPage::LeagueSetupPage(const SetupContext& context, QWidget* view)
    : SetupPage(
          context,
          [] {
              return tr("Rocket football. Drive, jump and fly the ball into the pig's goal. The first to "
                        "five wins.");
          },
          view)
{
    addChoice({.caption = [] { return tr("Opponent"); },
               .options = [] { return difficultyNames(Difficulty::Hard) << tr("Second player"); },
               .shown =
                   [](const Setup& chosen) {
                       return chosen.players > 1 ? secondPlayer : static_cast<int>(chosen.difficulty);
                   },
               .choose =
                   [](Setup& chosen, int index) {
                       chosen.players = index == secondPlayer ? 2 : 1;
                       chosen.difficulty =
                           index == secondPlayer ? Difficulty::Normal : static_cast<Difficulty>(index);
                   },
               .explanations =
                   [] {
                       return QStringList{tr("Slow to react, and never boosts."),
                                          tr("Boosts, aims, and guards its goal."),
                                          tr("Quick, accurate, and at home in the air."),
                                          tr("A friend drives the pig, with keys or a second gamepad.")};
                   }});
}

} // namespace ui::league
