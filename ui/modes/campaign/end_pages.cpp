#include "ui/modes/campaign/end_pages.h"

#include "game/campaign/milestones.h"
#include "game/campaign/shooter.h"
#include "game/run/mode_description.h"
#include "ui/modes/campaign/courses.h"
#include "ui/modes/campaign/last_moment.h"
#include "ui/modes/campaign/names.h"
#include "ui/run_text.h"
#include "ui/widgets/button.h"

namespace ui::campaign {

namespace {

using game::campaign::Route;
using game::campaign::routeOf;
using game::campaign::Shooter;

bool endsTheStory(const game::Setup& setup)
{
    return setup.entry != game::Entry::Practice && routeOf(setup) != Route::BossRush;
}

/// A replay that was taken over opens no stage, so it leads only to one that the player has reached.
bool offersRetry(const Ending& ending)
{
    const game::Setup& lost = ending.run.setup;
    const game::campaign::Status status = ending.game.as<Shooter>().status();
    return lost.entry != game::Entry::Practice && routeOf(lost) == Route::Stages && !ending.online &&
           (!ending.run.assists.takenOver || status.stage <= game::campaign::furthestStage(ending.progress));
}

} // namespace

ShooterResultsPage::ShooterResultsPage(const Ending& ending, Mood mood, Wording heading, Reached reached,
                                       QWidget* view)
    : ResultsPage(ending, mood, std::move(heading), view)
{
    const game::campaign::Status status = ending.game.as<Shooter>().status();
    addScore(figures().setGap(2), 28);
    figures().addFigure(std::move(reached.name), std::move(reached.figure));
    // Two to a row, which leaves room for a new best, a ghost, a name and a medal at once.
    Box& firstPair = figures().addRow().setGap(2);
    Box& secondPair = figures().addRow().setGap(2);
    firstPair.addFigure([] { return tr("Time"); }, [this] { return durationText(run().ticks); });
    firstPair.addFigure([] { return tr("Kills"); }, [status] { return numberText(status.kills); });
    secondPair.addFigure([] { return tr("Near misses"); },
                         [status] { return numberText(status.nearMisses); });
    if (const auto phase = practisedPhase(run().setup);
        run().setup.entry == game::Entry::Practice && phase != game::campaign::BossPhaseId::Unnamed) {
        secondPair.addFigure([] { return tr("Captures"); },
                             [this, phase, &runs = ending.runs] {
                                 const Captures count =
                                     captureCountsOf(runs, run().setup).at(static_cast<int>(phase));
                                 return tr("%1 of %2").arg(count.captured).arg(count.attempted);
                             });
    }
    addStanding(ending);
}

ShooterResultsPage::Reached ShooterResultsPage::stageReached(const Ending& ending)
{
    return {[] { return tr("Stage reached"); },
            [stage = ending.game.as<Shooter>().status().stage] {
                return tr("%1 · %2").arg(stage + 1).arg(stageName(stage));
            }};
}

DefeatPage::DefeatPage(const Ending& ending, Reached reached, QWidget* view)
    : ShooterResultsPage(
          ending, Mood::Defeat, [] { return tr("GAME OVER"); }, std::move(reached), view)
{
    const game::campaign::World& world = ending.game.as<Shooter>().world();
    if (world.fatality) {
        Box& pane = picture().addColumn().setFace(Box::Face::Glass);
        pane.add(new LastMoment(ending.scene, world.birds[world.fatality->player].at, &pane), 1);
        pane.addLabel([] { return tr("The last moment, with the fatal threat marked"); }, {14, colour::pale});
        pane.addButton([] { return tr("Practise the last 5 seconds"); },
                       [this] { emit lastSecondsRequested(); })
            .setVisible(!ending.online);
    } else {
        picture().addPicture("bird-sad"_art, {230, 230});
    }
}

CampaignDefeatPage::CampaignDefeatPage(const Ending& ending, QWidget* view)
    : DefeatPage(ending, stageReached(ending), view)
{
    if (offersRetry(ending)) {
        addAction([] { return tr("Retry Stage"); }, [this] { emit onwardRequested(); });
    }
}

VictoryPage::VictoryPage(const Ending& ending, QWidget* view)
    : ShooterResultsPage(
          ending, Mood::Victory,
          [setup = ending.run.setup] {
              if (setup.entry != game::Entry::Practice && routeOf(setup) == Route::BossRush) {
                  return tr("Boss Rush clear!");
              }
              return endsTheStory(setup) ? tr("The sky is free!") : tr("Stage clear!");
          },
          stageReached(ending), view)
{
    const game::Setup& setup = ending.run.setup;
    if (!endsTheStory(setup)) {
        picture().addPicture("bird-cheering"_art, {230, 230});
        return;
    }
    Box& pane = picture().addColumn().setFace(Box::Face::Glass);
    const auto epilogue = [setup] {
        return routeOf(setup) == Route::Extra
                   ? extraEpilogue()
                   : epilogueOf(static_cast<game::campaign::BirdKind>(setup.seats[0].character));
    };
    pane.addPicture(epilogue().picture, {330, 156});
    pane.addLabel([epilogue] { return epilogue().text; }, {15});
    if (ending.newlyReached.contains(game::campaign::stageMilestone(game::campaign::extraStage))) {
        pane.addLabel([] { return tr("A seventh stage has opened."); }, {15, colour::cyan, true});
    }
}

} // namespace ui::campaign
