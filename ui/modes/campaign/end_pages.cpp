#include "ui/modes/campaign/end_pages.h"

#include "game/campaign/shooter.h"
#include "game/run/mode_description.h"
#include "ui/modes/campaign/last_moment.h"
#include "ui/modes/campaign/names.h"
#include "ui/run_text.h"

namespace ui::campaign {

using game::campaign::Shooter;

ShooterResultsPage::ShooterResultsPage(const Ending& ending, Mood mood, Wording heading, QWidget* view)
    : ResultsPage(ending, mood, std::move(heading), view)
{
    const game::campaign::Status status = ending.game.as<Shooter>().status();
    addScore(figures(), 24);
    if (status.wave > 0) {
        figures().addFigure([] { return tr("Wave reached"); }, [status] { return numberText(status.wave); });
    } else {
        figures().addFigure(
            [] { return tr("Stage reached"); },
            [status] { return tr("%1 · %2").arg(status.stage + 1).arg(stageName(status.stage)); });
    }
    figures().addFigure([] { return tr("Time"); }, [this] { return durationText(run().ticks); });
    figures().addFigure([] { return tr("Enemies"); }, [status] { return numberText(status.kills); });
    figures().addFigure([] { return tr("Near misses"); }, [status] { return numberText(status.nearMisses); });
    addStanding(ending);
}

DefeatPage::DefeatPage(const Ending& ending, QWidget* view)
    : ShooterResultsPage(
          ending, Mood::Defeat, [] { return tr("GAME OVER"); }, view)
{
    const game::campaign::World& world = ending.game.as<Shooter>().world();
    if (world.fatality) {
        Box& pane = picture().addColumn().setFace(Box::Face::Glass);
        pane.add(new LastMoment(ending.scene, world.birds[world.fatality->player].at, &pane), 1);
        pane.addLabel([] { return tr("The last moment, with the fatal threat marked"); }, {14, colour::pale});
    } else {
        picture().addPicture("bird-sad"_art, {230, 230});
    }
    const game::Setup& lost = ending.run.setup;
    if (game::describe(lost.mode).retryOf(lost, ending.game).entry == game::Entry::Retry) {
        addAction([] { return tr("Retry Stage"); }, [this] { emit retryRequested(); });
    }
}

VictoryPage::VictoryPage(const Ending& ending, QWidget* view)
    : ShooterResultsPage(
          ending, Mood::Victory,
          [entry = ending.run.setup.entry] {
              return entry == game::Entry::Practice ? tr("Stage clear!") : tr("The sky is free!");
          },
          view)
{
    if (ending.run.setup.entry == game::Entry::Practice) {
        picture().addPicture("bird-cheering"_art, {230, 230});
        return;
    }
    Box& pane = picture().addColumn().setFace(Box::Face::Glass);
    pane.addPicture("ending"_art, {330, 156});
    pane.addLabel(
        [] {
            return tr("The mother ship breaks apart, and the pigs drift down to the mud that they had missed "
                      "all along. The birds fly home with the dawn.");
        },
        {15});
}

} // namespace ui::campaign
