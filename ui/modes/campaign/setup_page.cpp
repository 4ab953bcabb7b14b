#include "ui/modes/campaign/setup_page.h"

#include "game/campaign/milestones.h"
#include "ui/modes/campaign/names.h"

namespace ui::campaign {

using game::Difficulty;

CampaignSetupPage::CampaignSetupPage(const SetupContext& context, QWidget* view)
    : SetupPage(
          context,
          [] {
              return tr("Six stages and six bosses, from the night sky to the pigs' mother ship. Any stage "
                        "you reach can be practised.");
          },
          view)
{
    addChoice([] { return tr("Difficulty"); }, [] { return difficultyNames(Difficulty::Expert); },
              static_cast<int>(context.setup.difficulty),
              [](game::Setup& chosen, int index) { chosen.difficulty = static_cast<Difficulty>(index); });
    addChoice([] { return tr("Players"); },
              [] {
                  return QStringList{tr("One"), tr("Two, together")};
              },
              context.setup.players - 1, [](game::Setup& chosen, int index) { chosen.players = index + 1; });

    const auto routes = [furthestStage = std::max(game::campaign::furthestStage(context.progress),
                                                  context.setup.firstStage)] {
        QStringList names{tr("The whole campaign")};
        for (int stage = 0; stage <= furthestStage; ++stage) {
            names << tr("Practise %1: %2").arg(stage + 1).arg(stageName(stage));
        }
        return names;
    };
    addChoice([] { return tr("Stages"); }, routes,
              context.setup.entry == game::Entry::Practice ? context.setup.firstStage + 1 : 0,
              [](game::Setup& chosen, int index) {
                  chosen.entry = index == 0 ? game::Entry::Full : game::Entry::Practice;
                  chosen.firstStage = std::max(0, index - 1);
              });
}

} // namespace ui::campaign
